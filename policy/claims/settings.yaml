lifecycle:
  branches:
    upstream_claim: klaud/claim-
    own_claim: klaud/policy-claim-
