package schema

// layout is the form of the repository that is being read. The engine detects it from the tree:
// "root" keeps configs/ at the top, "current" keeps it under inferencex-e2e/, and "transitional"
// is inferencex-e2e/ before any config has an srt-recipe-dir.
layout: *"current" | "transitional" | "root" @tag(layout)
