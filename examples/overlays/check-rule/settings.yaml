custom:
  retired_runners: ["cluster:mi300x-old"]
