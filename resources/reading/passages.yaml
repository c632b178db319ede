# Written by `benchmarks/passages.py fit`.
english:
  rank:
    asked_english: 3.99
    told_english: 8.51
    whole_english: 6.53
    told_meaning: 4.3
    asked_words: 1.87
    told_words: 0.39
    length: 0.55
    title_english: 2.15
  chance:
    base: -3.06
    share: 3.92
    stray_word: -3.01
    title_english: -1.75
    asked_english: 0.38
    told_english: 4.29
    whole_english: 0.75
    asked_words: -0.73
    told_words: -1.56
    unknown_words: -1.1
multilingual:
  rank:
    asked_meaning: 3.47
    told_meaning: 8.17
    whole_meaning: 6.66
    asked_words: 1.56
    told_words: 5.64
    same_script: 2.35
    length: 0.26
  chance:
    base: -3.84
    share: 3.59
    stray_word: -2.27
    asked_meaning: -0.53
    told_meaning: 3.95
    asked_words: 0.54
    told_words: -0.62
    unknown_words: -0.22
