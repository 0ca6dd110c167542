# Nothing goes wrong.
key: dsr1-fp8-mi355x-sglang
image: lmsysorg/sglang-rocm:v0.5.24-rocm720-mi35x
expect: {outcome: validated, actions: [smoke, changelog, sweep, ready], repairs: 0, retries: 0, gpu_runs: 2}
