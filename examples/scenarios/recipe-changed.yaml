# Main changes the recipe under the final sweep, which must then run again.
key: dsr1-fp8-mi355x-sglang
image: lmsysorg/sglang-rocm:v0.5.24-rocm720-mi35x
runs:
  - result: pass
  - result: pass
    meanwhile: [main-edits-recipe]
expect: {outcome: validated, actions: [smoke, changelog, sweep, sync, sweep, ready], repairs: 0, retries: 0, gpu_runs: 3}
