# Runs of lines that a job quoted and did not report: scripts, settings and source code.

# The first line leaves a single quote open, and the last closes it.
traced-script:
  begins: ['+', '0: +']
  match: ['^(?:0: )?\++ (?:[^''"\\]|\\.|''[^'']*''|"[^"]*")*[ =(](?:''[^'']*''(?:\\''|"''"))*''[^'']*$']
  while: &until-the-next-command ['^(?:$|[^+#]|#(?:$|[^#]|#[^\[]|#$)|\++(?:$|[^+ ]))']
  until: ['^[^'']*''(?:[^''"\\]|\\.|''[^'']*''|"[^"]*")*$']
  mutes: &everything [cause, clue, hint, symptom, server-ready, server-came-up, benchmark-finished, shutting-down, own-cancel, launcher-cleaning-up]
  examples: ["+ srun --jobid=4410 bash -c '"]

here-document:
  begins: ['+', 'cat ', 'tee ', 'python', 'bash ', 'srun ', 'ssh ']
  match: ['(?-i:[^<]<<-? ?[''"]?[A-Z_]{2,}[''"]?(?: |$))']
  while: *until-the-next-command
  until: ['(?-i:^\s*[A-Z_]{2,}$)']
  mutes: *everything
  examples: ["+ cat > serve.sh <<'EOF'"]

printed-script:
  begins: ['+']
  match: ['^\++ cat \S+\.(?:sh|py|slurm|sbatch|patch)$|^\++ git (?:--no-pager |-C \S+ )*(?:log|show|diff)\b']
  while: *until-the-next-command
  unless: ['^(?:srun|slurmstepd|salloc|sbatch|cat|fatal): ']
  mutes: *everything
  examples: ['+ cat serve.sh']

# Without a job's id, Slurm lists what became of other jobs.
other-jobs:
  begins: ['+']
  match: ['^\++ sacct(?: |$)']
  while: ['^\s*(?:\d|JobID|-)']
  unless: [' -\w*j|--jobs']
  mutes: [cause, clue]
  examples: ['+ sacct --user ci']

printed-settings:
  begins: ['+', 'env:', 'with:']
  match: ['^(?:env|with):$|^\++ (?:cat \S+\.(?:ya?ml|toml)|cat \S*config\S*\.json)$']
  while: ['(?-i:^(?:$|[ {}\[\]]|- |#(?: |$)|[a-z_][\w.-]*(?::$|: | = )))']
  unless: ['^(?:srun|slurmstepd|salloc|sbatch|cat|curl|docker|bash|error|fatal): |^\[.*\] \S']
  mutes: *everything
  examples: ['env:', '+ cat recipe.yaml']

traceback-source:
  match: ['(?-i:\bFile "[^"]*", line \d+(?:,? in \S+)?$)']
  frame: true
  while: ['(?:^|[\]):] ) {4,}[^\s|+]']
  # Some engines assert without a message, and then the source is all that they say.
  unless: ['(?-i:\w(?:Error|Exception)(?:: \S|$))|assert \S*(?:blocks|tokens) > 0']
  mutes: [cause, clue, hint, symptom]
  examples: ['  File "/app/worker.py", line 88, in load']

# Python reports these and goes on.
ignored-exception:
  match: ['Exception ignored (?:in|on|while)\b|--- Logging error ---|Error in atexit']
  while: ['Traceback \(most recent|(?:^|[\]):] ) {2,}\S|(?-i:\w(?:Error|Exception|Interrupt|Exit)\b)']
  until: ['(?-i:(?:^|[\]):] +)[\w.]+(?:Error|Exception|Interrupt|Exit)(?:: |$))']
  mutes: [cause, clue, hint, symptom]
  examples: ['Exception ignored in: <function Buffer.__del__ at 0x7f00>']

# The same kinds of text, on a line of their own.
quoted-line:
  match:
    - '(?-i:^(?:declare -x |export )?[A-Z][A-Z0-9]*_[A-Z0-9_]+=)'
    - '^\s*(?:# |(?:echo|printf) [''"]|(?:if (?:! )?)?grep -)'
    - 'server_args=ServerArgs\(|non-default args: |engine \(\S+\) with config: |Engine kwargs: |\bNamespace\(\w+='
    - '^(?:HEAD is now at|Previous HEAD position was|Complete job name:) '
    - 'Received request \S+ prompt: |Receive: obj=\w+ReqInput\(|[''"]role[''"]: [''"](?:user|assistant|tool)[''"]'
    - '\b(?:checking|searching|scanning|watching|looking) (?:\S+ ){0,3}for (?:[''"]|patterns?\b)'
  mutes: [cause, clue, hint, symptom]
  examples:
    - 'RETRY_ON=No space left on device'
    - '  # 0.95 ends in CUDA out of memory'
    - "INFO non-default args: {'port': 8888}"
    - 'HEAD is now at 5d1c0aa Avoid CUDA out of memory'
    - "INFO Received request cmpl-1: prompt: 'What does CUDA out of memory mean?'"
    - "Checking server.log for 'CUDA out of memory'"
