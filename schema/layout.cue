package schema

// layout is the name of the layout of the tree that is being read. The engine fills it in.
layout: string @tag(layout)
