"""The conversation: routing, reading values, the gate and the event stream."""
