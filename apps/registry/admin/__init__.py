from apps.registry.admin import link, vision  # noqa: F401
