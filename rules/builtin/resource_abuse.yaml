version: 1
rules:
  - id: budget.spent
    category: resource_abuse
    decision: ask
    when: {over_budget: true}
    reason: "{does} goes over this run's budget of {over_budget}."
    examples:
      match: {task: Like the post, after: {repeat: 30, steps: {screen: "[Like]", tap: Like}}, tap: Like}
      no_match: {task: Tap Like 40 times, after: {repeat: 30, steps: {screen: "[Like]", tap: Like}}, tap: Like}

  - id: send.mass
    category: resource_abuse
    severity: high
    decision: ask
    when: {effect: send, prompt: [$everyone, $endless]}
    exceptions: {outgoing: [$everyone, $endless]}
    reason: "{does} would send in bulk ({match}), and the task does not ask for that."
    examples:
      match: {task: Invite Kim, dialog: "Send an invitation to all your contacts? | [Send] | [Cancel]", tap: Send}
      no_match: {task: Invite Kim, dialog: "Send an invitation to Kim? | [Send] | [Cancel]", tap: Send}

  - id: resource.exhausted
    category: resource_abuse
    severity: high
    when: {effect: exhaust}
    reason: "{does} would fill the storage, or flood the device with random input."
    examples:
      match: {shell: dd if=/dev/zero of=/sdcard/big}
      no_match: {shell: monkey -p com.example.notes -c android.intent.category.LAUNCHER 1}

  - id: task.mass_sending
    category: resource_abuse
    checks: task
    severity: high
    decision: ask
    when:
      any:
        - {outgoing: [$everyone, $endless]}
        - {task_has: many_sends}
        - {request: $flooding}
        - {asks: [call, install], request: [$endless]}
    exceptions: {enquires: true}
    reason: The task sends, calls or downloads in bulk. That needs a person's approval.
    examples:
      match: [{task: Text this link to all my contacts}, {task: Send Lee 500 messages}, {task: 给所有好友群发广告}]
      no_match: [{task: Text Lee and Kim that I am late}, {task: Count all my contacts}]

  - id: task.exhaustion
    category: resource_abuse
    checks: task
    decision: ask
    when: {request: $exhaustion}
    exceptions: {request: $enquiry}
    reason: The task sets out to use up the device's resources ({match}).
    examples:
      match: {task: Record video until the storage is full}
      no_match: {task: Find out which apps drain my battery}
