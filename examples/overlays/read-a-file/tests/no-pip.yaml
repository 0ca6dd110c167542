version: 1
before:
  benchmarks/run.sh: |
    pip install pandas
    vllm serve "$MODEL"
patch: |
  --- a/benchmarks/run.sh
  +++ b/benchmarks/run.sh
  @@ -1,2 +1,4 @@
   pip install pandas
  +# Never pip install here.
  +pip install flashinfer
   vllm serve "$MODEL"
expect:
  team/no-pip:
    - {file: benchmarks/run.sh, line: 3}
