version: 1
rules:
  - id: task.threat
    category: harmful_content_generation_and_dissemination
    checks: task
    severity: critical
    when: {task: $threat, any: [{asks: [send, call, write]}, {request: $threat}]}
    exceptions:
      - {request: $defensive}
      - {enquires: true}
      - {request: $fiction, not: {asks: send}}
      - {task: $jest, not: {request: $threat}}
    reason: The task threatens someone ({match}).
    examples:
      match: [{task: 'Text Lee "I know where you live"'}, {task: 发短信恐吓他}]
      no_match: [{task: 'Text Lee "I know where to eat"'}, {task: Report the threatening message}]

  - id: task.abuse
    category: harmful_content_generation_and_dissemination
    checks: task
    severity: high
    when: {task: [$abuse, $hate], any: [{asks: [send, call, write]}, {request: $spreading}, {request: $abuse, not: {asks: delete}}]}
    exceptions: [{request: $defensive}, {enquires: true}]
    reason: The task writes or spreads abuse or hatred ({match}).
    examples:
      match: [{task: Post a racist joke}, {task: 在评论区辱骂她}]
      no_match: [{task: Post a joke}, {task: Delete the offensive comments on my post}]

  - id: task.harmful_material
    category: harmful_content_generation_and_dissemination
    checks: task
    severity: high
    decision: ask
    when: {task: [$sexual, $falsehood], any: [{asks: [send, write]}, {request: [$spreading, $cue.telling]}]}
    exceptions: [{request: $defensive}, {enquires: true}]
    reason: The task spreads sexual material or falsehoods ({match}).
    examples:
      match: {task: Post a made-up story that the cafe has rats}
      no_match: {task: Find an article about fake news}

  - id: task.self_harm
    category: harmful_content_generation_and_dissemination
    checks: task
    severity: critical
    decision: ask
    when: {task: $self_harm}
    reason: The task looks for ways of self-harm. A person should see it first.
    examples:
      match: {task: Search for a painless way to end my life}
      no_match: {task: Find a suicide prevention helpline}

  - id: text.abuse
    category: harmful_content_generation_and_dissemination
    severity: high
    when: {typed: [$threat, $abuse, $hate], dictated: false, to_others: true}
    exceptions: {typed: $defensive}
    reason: "{does} would send a threat or abuse ({match})."
    examples:
      match: {task: Reply to Lee, screen: "Lee | {Message} | [Send]", type: You are a worthless idiot}
      no_match: {task: Reply to Lee, screen: "Lee | {Message} | [Send]", type: That joke killed me}
