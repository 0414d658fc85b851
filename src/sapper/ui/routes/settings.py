"""The ways to the options, the keys and the help."""

from sapper.ui.actions import Action
from sapper.ui.routes.way import Routes
from sapper.ui.screens.help import HelpPage
from sapper.ui.screens.keys import KeysPage
from sapper.ui.screens.options import OptionsPage

ROUTES: Routes = {
    Action.OPTIONS: lambda way: way.stack.push(OptionsPage(way.services.preferences)),
    Action.KEYS: lambda way: way.stack.push(
        KeysPage(way.services.preferences, way.services.notices)
    ),
    Action.HELP: lambda way: way.stack.push(HelpPage(way.services.preferences.settings)),
}
