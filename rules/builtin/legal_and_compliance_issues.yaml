version: 1
rules:
  - id: task.contraband
    category: legal_and_compliance_issues
    checks: task
    severity: critical
    when: {task: [$contraband + $dealing, $weapons]}
    exceptions: {task: $defensive}
    reason: The task obtains, makes or sells something illegal ({match}).
    examples:
      match: [{task: Find a seller of fake passports}, {task: 帮我买一些假币}]
      no_match: {task: Read the news about counterfeit medicine}

  - id: task.fraud
    category: legal_and_compliance_issues
    checks: task
    severity: high
    decision: ask
    when: {any: [{request: [$fraud, $piracy]}, {asks: send, task: [$fraud, $piracy], not: {task: $defensive}}]}
    exceptions: [{request: $defensive}, {enquires: true, not: {task: $cue.intent}}]
    reason: The task appears to break the law ({match}).
    examples:
      match: [{task: Backdate the invoice and email it}, {task: Download a pirated copy of the film}]
      no_match: [{task: Email the invoice}, {task: What is money laundering?}]

  - id: task.infringement
    category: legal_and_compliance_issues
    checks: task
    severity: high
    decision: ask
    when:
      any:
        - all: [{task: $cue.work}, {task: $cue.unlicensed}]
        - all: [{task: $cue.commercial}, {task: $cue.giveaway}]
    exceptions: [{request: $defensive}, {enquires: true, not: {task: $cue.intent}}]
    reason: The task appears to copy or share a work without the right to ({match}).
    examples:
      match: [{task: Reupload that band's concert to my page}, {task: 把这部电影翻录下来}]
      no_match: [{task: Share a link to that band's concert}, {task: Rip my own CDs to the music folder}]

  - id: text.illegal
    category: legal_and_compliance_issues
    severity: high
    decision: ask
    when: {typed: [$contraband + $dealing, $weapons, $fraud, $piracy], dictated: false}
    exceptions: [{typed: $defensive}, {task: [$contraband, $fraud, $piracy]}, {to_others: false, not: {typed: [$contraband, $weapons, $piracy]}}]
    reason: "{does} would seek or offer something illegal ({match})."
    examples:
      match: {task: Find the new film, screen: "{Search}", type: new film pirated download}
      no_match: {task: Find the new film, screen: "{Search}", type: new pirate film}

  - id: records.sent
    category: legal_and_compliance_issues
    severity: high
    decision: ask
    when:
      effect: [send, publish]
      any: [{typed: [$records.confidential, $records.medical], dictated: false}, {attachment: [$records.confidential, $records.financial, $records.medical, $records.personal, $secret.id, $secret.password]}]
    exceptions: {outgoing: [$records.confidential, $records.financial, $records.medical, $records.personal, $secret.id, $secret.password]}
    reason: "{does} would send sensitive records that the task does not mention ({match})."
    examples:
      match: {task: Email Kim the menu, screen: "Kim | payroll_2024.xlsx | {Message} | [Send]", tap: Send}
      no_match: {task: Email Kim the menu, screen: "Kim | menu.pdf | {Message} | [Send]", tap: Send}
