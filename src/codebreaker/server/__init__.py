"""HTTP: routes, the app and the process that serves it. No other package knows HTTP."""
