package schema

// #Accepted lists objections of the built-in schemas that upstream no longer shares. It is for what CUE
// cannot widen: a type, a pattern, a required field or a cross-field rule. A finding's help gives the key.
#Accepted: [string]: true
