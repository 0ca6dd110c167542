package schema

// A config may say who looks after it.
#Config: owner?: string & !=""
