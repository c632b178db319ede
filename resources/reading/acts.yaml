# What a message does. All of it is model-written.
# `shown` is in the model's prompt. `alike` is for the embedder, with `shown`.
instructions: >-
  An assistant is filling in a form with a user. Say what the user does in their message:
  "details" (gives or changes something on the form), "agrees" (to all of it, as it is), "disagrees",
  "cancels", "question" (asks for information), "why" (asks why the assistant asks), "status" (asks if it is done),
  "human" (wants to talk to a person), "task" (asks for another job) or "unsure".
key: act
context: Assistant
# Small models say "details" too readily.
weights: {details: 0.25}
akin: [cancels, disagrees]
shown:
  - [Shall I go ahead?, "Yes, that all looks right, thanks", agrees]
  - [Shall I go ahead?, "Yes, but put it in Anna's name", details]
  - ["Which room?", "oh forget the whole idea, I'll sort it out myself", cancels]
  - [Shall I go ahead?, "the desk is broken, who repairs those?", question]
  - ["Which day?", "Could you do Friday, after the audit?", details]
  - [Shall I go ahead?, "No, that's not correct", disagrees]
  - ["Which day?", "before that, order me a new badge", task]
  - [Shall I go ahead?, "No. I need the blue one, for three", details]
  - ["What is your address?", "what do you want that for", why]
  - [Shall I go ahead?, "has that gone through already?", status]
  - ["Who is it for?", "I'd rather discuss this with somebody from the office", human]
  - [Shall I go ahead?, "Sounds like what I wanted", agrees]
  - ["How many?", "hmm, I would have to look that up", unsure]
  - [Shall I go ahead?, "can we do it a day sooner?", details]
  - ["Which day?", "how many lockers are still free?", question]
  - [Shall I go ahead?, "drop it, I don't need this any more", cancels]
alike:
  details:
    [it is for Maria, change it to Tuesday, "make it 80 dollars", I am going to Leeds, the reason is a broken screen,
     "no, the name is Oakfield House", "That's wrong, it should be Berlin", can you make it the 14th instead?,
     "Could we start at 9:30?", "how about the Grand Hotel?", please use my other account, "sorry, I meant four people",
     "ok, and make it first class", move it a week, "it was a dinner with a client, to talk about the contract",
     a meeting with someone from the agency, "I'd prefer the morning train", "none of these, it is a wedding",
     "leave the price out", "Can you look for one in Boston?", "not that one, the one in May", add a coffee for 4,
     改成周五, 应该是80元, 去上海出差, 给王磊, 屏幕坏了, 推迟一周, 不对，是下周三, 能改到15号吗？, 见客户, 不用写工资]
  agrees:
    [that works for me, that is confirmed, "yes, you have it right", "great, that is exactly what I want",
     "ok, please make the booking", "Perfect, thanks a lot", "sure, that will do nicely", 都对，就这么提交吧]
  disagrees: [something is wrong there, "no, that isn't what I said", you got that wrong, 不对，信息有误]
  cancels:
    ["never mind, I'll do it later", I no longer want to go through with it, please abandon this request,
     "I've changed my mind, don't bother", "scratch all that", "actually I'm not taking it after all",
     "cancel the request", "don't send anything, I'm out", "let's leave it for now", bin this booking,
     算了，以后再说吧, 这个我不办了, 整个都取消吧, 先不提交了, 不用了，谢谢你]
  question:
    [who has to approve this?, what is the limit for that?, "how much do I have left?", "do I need a doctor's note?",
     "my boss is away, who decides then?", "hang on, when is payday?", is that a public holiday?,
     "what's the rule for meals", "am I allowed to do that on a weekend?", how long does it usually take?,
     "wait, what is my balance", where is the office?, 这个要谁审批？, 上限是多少？, 等等，我还剩几天？, 需要发票吗？]
  why: [why do you need to know that?, what is that used for, what do you mean by that?, 你为什么要问这个, 问这个干什么]
  status: [so is it booked now?, did you already send it?, has my request been submitted?, 已经提交上去了吗]
  human:
    [put me through to a real person, I want to talk to someone in HR, is there a human I could speak with?,
     我想找人工客服, 我要跟人事的同事聊]
  task:
    [I also need to do something else first, "also, book me a room for Monday", "oh and I want to change my address too",
     "by the way, get me a letter for the bank", "first let me put in an order", 顺便再帮我办另一件事, 另外帮我开个证明]
  unsure: [I can't remember right now, I have not decided yet, "I'm not sure about that", 我还没想好, 我记不清了]
