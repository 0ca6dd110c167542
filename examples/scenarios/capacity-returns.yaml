# The cluster is full for half a day, and later its telemetry falls silent. Both only delay the next run.
key: dsr1-fp8-mi355x-sglang
image: lmsysorg/sglang-rocm:v0.5.24-rocm720-mi35x
runs:
  - result: preempt
    meanwhile: [no-capacity]
    recovers_after_hours: 12
  - result: pass
    meanwhile: [capacity-unknown]
expect: {outcome: validated, actions: [smoke, rerun, changelog, sweep, ready], repairs: 0, retries: 0, gpu_runs: 3}
