recipes:
  other_image_fields:
    - roles.agg.container
    - roles.prefill.container
    - roles.decode.container
    - frontend.container_image
    - benchmark.container_image
