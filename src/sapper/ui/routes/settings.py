"""The ways to the options, the keys and the help."""

from sapper.ui.actions import Action
from sapper.ui.routes.context import Routes
from sapper.ui.screens.help import HelpPage
from sapper.ui.screens.keys import KeysPage
from sapper.ui.screens.options import OptionsPage

ROUTES: Routes = {
    Action.OPTIONS: lambda context: context.stack.push(OptionsPage(context.services.preferences)),
    Action.KEYS: lambda context: context.stack.push(
        KeysPage(context.services.preferences, context.services.notices)
    ),
    Action.HELP: lambda context: context.stack.push(
        HelpPage(context.services.preferences.settings)
    ),
}
