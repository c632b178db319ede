routine: who-is-out
user: {id: "42"}
tests:
  - name: Names colleagues and no holidays
    say: /who-is-out
    stubs:
      list-whos-out:
        result:
          - {type: timeOff, name: Dana Whitfield, start: 2027-03-03, end: 2027-03-05}
          - {type: holiday, name: Founders' Day, start: 2027-03-03, end: 2027-03-03}
    expect: {replies: ["Out: Dana Whitfield"]}
  - name: Nobody is out
    say: /who-is-out
    stubs: {list-whos-out: {result: []}}
    expect: {branches: [Nobody]}
