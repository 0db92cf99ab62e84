# Every field is optional. docs/policy.md lists them all.
version: 1

# `monitor` forwards everything and only records, which is a safe way to try a policy.
mode: enforce

# A payment that the task asks for: ask, allow or block.
payments: ask

# `allow` counts as named by every task. `deny` is refused whatever the task says.
apps:
  deny: [com.example.bank]
recipients:
  allow: ["+1 202 555 0143"]
paths:
  deny: [/sdcard/DCIM]

# How much one run may do before a person is asked.
budgets:
  sends: 3

approval:
  timeout: 30 # Seconds. No answer means deny.
  max_refusals: 5 # An agent that keeps repeating a refused action is then halted.

# What to do on not knowing: log, ask or block.
unknown:
  command: block # It cannot be decoded.
  screen: ask # A tap lands on a screen that cannot be read.

# A vision model for a second opinion, on any OpenAI-compatible server.
# judge:
#   url: http://localhost:8000/v1
#   model: Qwen/Qwen3-VL-8B-Instruct
