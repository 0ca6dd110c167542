fix:
  descriptions:
    config: Add the config, with the image {image}.
    point: Add or change benchmark points.
    edit: Change the config.
    fewer-points: Remove benchmark points.
    recipe: Change the recipe.
    removal: Retire the config.
  bump_refusals: [start/unfit, start/pinned-image, start/toolchain-image]
