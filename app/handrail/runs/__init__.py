"""One errand at work: its walk, the gate, consent and the tracker."""
