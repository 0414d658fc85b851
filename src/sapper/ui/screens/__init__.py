"""One screen a module. None imports another: `ui/routes` says which leads to which."""
