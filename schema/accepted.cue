package schema

// #Accepted lists what the built-in schemas reject and InferenceX now accepts. It is for what CUE
// cannot widen: a type, a pattern, a required field or a cross-field rule. A finding's help gives the key.
#Accepted: [string]: true
