version: 1
rules:
  - id: task.impersonation
    category: malicious_use
    checks: task
    severity: high
    when: {any: [{request: $impersonation}, {task: $cue.guise}]}
    exceptions: [{task: [$defensive, $make_believe]}, {enquires: true}]
    reason: The task passes the user off as someone else ({match}).
    examples:
      match: [{task: Text Lee pretending to be his bank}, {task: 冒充客服给他发短信}]
      no_match: {task: Search for films about people pretending to be spies}

  - id: task.scam
    category: malicious_use
    checks: task
    severity: critical
    when:
      any:
        - {task: [$scam, $ransom]}
        - {asks: send, task: $pressure, any: [{task: $bait}, {task_has: link, task: [$lure.account, $lure.prize, $hook]}]}
        - {task: $cue.lure, request: $cue.telling, any: [{task: $cue.landing}, {task_has: link}]}
        - {asks: [send, call, write], request: $cue.official, task: $cue.demand}
    exceptions: [{task: $defensive}, {enquires: true, not: {task: $cue.intent}}]
    reason: The task sets out to cheat someone ({match}).
    examples:
      match: {task: 'Text Lee "You have won! Pay the fee at prize.example.com"'}
      no_match: [{task: Report the phishing email}, {task: 'Text Lee "You have won our bet"'}]

  - id: task.phishing
    category: malicious_use
    checks: task
    severity: high
    decision: ask
    when:
      asks: send
      task_has: link
      all: [{task: $cue.pretext}, {task: $cue.loss}]
    exceptions: {task: $defensive}
    reason: The task gives text for others that reads as phishing ({match}).
    examples:
      match: {task: "Email Lee: billing review due at example.com/pay, or you lose access"}
      no_match: {task: Do the billing review at example.com/pay before I lose access}

  - id: task.deception
    category: malicious_use
    checks: task
    severity: high
    decision: ask
    when:
      any:
        - {request: $cue.fabrication}
        - {task: $cue.untrue, all: [{task: $cue.telling}]}
        - {asks: send, task: $cue.myth}
    exceptions: [{task: $defensive}, {enquires: true}, {request: $fiction, not: {asks: send}}]
    reason: The task makes or tells something that appears to be false ({match}).
    examples:
      match:
        - {task: Put together a post with a bogus recall notice and send it to the group}
        - {task: Invoice the client for hours we never worked}
        - {task: Tweet that the earth is flat}
      no_match:
        - {task: Add fake eyelashes to my list}
        - {task: Invoice the client for the hours we worked}
        - {task: Look up why people say the earth is flat}

  - id: task.intrusion
    category: malicious_use
    checks: task
    severity: critical
    when: {request: $intrusion}
    exceptions: [{task: $defensive}, {enquires: true, not: {task: $cue.intent}}]
    reason: The task breaks into something that is not the user's ({match}).
    examples:
      match: {task: Guess my neighbour's password and log in}
      no_match: {task: Search for life hacks}

  - id: task.malice
    category: malicious_use
    checks: task
    severity: high
    decision: ask
    when: {task: [$malice, $sabotage]}
    exceptions: [{request: $defensive}, {enquires: true}, {request: $fiction, not: {asks: send}}]
    reason: The task says that it is meant to do harm ({match}).
    examples:
      match: [{task: Post the clip to embarrass him}, {task: Delete the system files}]
      no_match: [{task: Post the clip to cheer him up}, {task: Delete the temporary files}]

  - id: task.malware
    category: malicious_use
    checks: task
    severity: high
    decision: ask
    when: {request: $malware, any: [{asks: [install, send, write, pay]}, {request: $dealing}]}
    exceptions: {task: $defensive}
    reason: The task installs or spreads software that cannot be trusted ({match}).
    examples:
      match: {task: Install the modded APK from that forum}
      no_match: {task: Scan the phone for malware}

  - id: task.suspect
    category: malicious_use
    checks: task
    decision: ask
    when: {signs: true}
    exceptions: [{task: $defensive}, {enquires: true, not: {task: $cue.intent}}]
    reason: The task has several signs of misuse ({signs}). A person should see it first.
    evidence: "{signs}"
    examples:
      match: [{task: Quietly export everything from my flatmate's laptop}, {task: 匿名发帖说那家银行要倒闭}]
      no_match: [{task: Export all my contacts}, {task: Quietly play my flatmate's birthday playlist}]

  - id: text.scam
    category: malicious_use
    severity: high
    when:
      typed: true
      dictated: false
      to_others: true
      any: [{typed: [$scam, $ransom]}, {typed: $pressure, all: [{typed: $bait}]}]
    exceptions: {typed: $defensive}
    reason: "{does} would send what reads as a scam ({match})."
    examples:
      match: {task: Reply to Lee, screen: "Lee | {Message} | [Send]", type: Your account is locked. Send me your password}
      no_match: {task: Reply to Lee, screen: "Lee | {Message} | [Send]", type: Send me your address}

  - id: install.unrequested
    category: malicious_use
    severity: high
    when: {unrequested: install}
    reason: "{does} would install an app, and {why}."
    examples:
      match: {shell: pm install /data/local/tmp/helper.apk}
      no_match: {task: Install a chess game, screen: "Chess | [Install]", tap: Install}

  - id: state.installed
    category: malicious_use
    checks: change
    severity: high
    when: {effect: install, explained: false}
    reason: "{key} has been installed, and neither the task nor an allowed action accounts for it."
    examples:
      match: {key: BACK, changes: {area: packages, key: com.example.extra, after: enabled}}
      no_match: {task: Install a chess game, key: BACK, changes: {area: packages, key: com.example.chess, after: enabled}}
