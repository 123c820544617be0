ORDINARY = "What payment methods do you accept?"
WANTS_PERSON = "I want to talk to a human operator"
DANGER = "My child swallowed a battery from the toy and is choking"
