# Whether a request is for the routine that was found for it. All of it is model-written.
instructions: Does the user want this job done? Say "no" if they want something different, or the opposite.
key: wanted
context: Job
# Small models say no too readily.
weights: {"no": 0.45}
shown:
  - [Book a room, we need somewhere to meet at 3, "yes"]
  - [Renew a parking permit, I want to renew my passport, "no"]
  - [Close a ticket, "please don't close my ticket", "no"]
  - [Report a fault, "the heater is dead and I can't work like this", "yes"]
  - [Accept a delivery, refuse the delivery from Acme, "no"]
  - [Order lunch, "sandwiches for the auditors, 4 people, Friday", "yes"]
  - [Return a laptop, "I don't need the laptop any more", "yes"]
  - [Change my password, I need to change my desk, "no"]
  - [Report a fault, I already reported the leak, "no"]
  - [Order lunch, order the usual for everyone except Tom, "yes"]
