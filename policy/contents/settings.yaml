contents:
  max_files: 5000
  max_file_bytes: 2097152
  max_total_bytes: 33554432
