# Written by scripts/pin-release from release 0435a5d.
# Edit a line only where the release's result was wrong, and say why in the commit.
stored:
  consent: true
  rules:
  - {app: python3, control: Apply}
  - {app: recording, control: fill the form 0bcba22e33091299a02c1a61fac581ab}
  guides:
    form:
      app: form
      learnedOrder: [subscribe]
      learnedWorkflows: {subscribe: Click Subscribe}
      processNames: [form]
      recordings:
        fill the form:
          description: ''
          parameters:
          - {default: Ada, name: full_name}
          - {name: password, secret: true}
          - {default: First visit, name: notes}
          steps: ['Fill Edit "Full name" with "Ada" {full_name}', 'Fill Edit "Password" with the secret {password}', Click Edit "Notes", 'Type "First visit"
              {notes} into Edit "Notes"', Check CheckBox "Subscribe", Click Button "Delete"]
      shortcuts: {next: Tab}
      tips: [Grüße come last.]
      images: ['165579071760', 332b06beb401, a3ca4b2157a5, a5360261c79f]
    form.py:
      app: form.py
      processNames: [form.py]
      recordings:
        Enter the name {full_name}:
          description: Learned by the agent.
          parameters:
          - {default: Grace, name: full_name}
          steps: ['Fill Edit "Full name" with "Grace" {full_name}']
      shortcuts: {}
      images: []
    site:
      app: site
      processNames: [site]
      recordings:
        sign up:
          description: ''
          parameters:
          - {default: ada@example.com, name: email_address}
          - {default: London, name: your_city}
          steps: ['Go to http://site.test/form.html', 'Fill Edit "Email address *" with "ada@example.com" {email_address}', 'Fill Edit "Your city" with
              "London" {your_city}', Set ComboBox "Country" to "Japan", Check CheckBox "I agree", Click Button "Submit"]
      shortcuts: {}
      images: []
  task logs:
  - _type: task_summary
    completedAt: '2026-12-30T09:35:31.998Z'
    durationMs: 710
    layersUsed: [2]
    llmCallCount: 2
    modelCalls: 2
    savedAs: Enter the name {full_name}
    startedAt: '2026-12-30T09:35:31.288Z'
    status: verified_success
    steps:
    - {description: smart_type "Full name" (5 characters), result: confirmed, stage: 2}
    success: true
    summary: Done.
    task: Enter the name "Grace"
    tokens: {input: 2000, output: 20}
    totalSteps: 1
    verified: true
  latest task:
  - actionType: smart_type
    description: smart_type "Full name" (5 characters)
    durationMs: 180
    layer: 2
    result: success
    stepIndex: 0
    timestamp: '2026-12-30T09:35:31.396Z'
    verification: {method: observed change, verified: true}
  - _type: task_summary
    completedAt: '2026-12-30T09:35:31.998Z'
    durationMs: 710
    layersUsed: [2]
    llmCallCount: 2
    modelCalls: 2
    savedAs: Enter the name {full_name}
    startedAt: '2026-12-30T09:35:31.288Z'
    status: verified_success
    steps:
    - {description: smart_type "Full name" (5 characters), result: confirmed, stage: 2}
    success: true
    summary: Done.
    task: Enter the name "Grace"
    tokens: {input: 2000, output: 20}
    totalSteps: 1
    verified: true
  asks: {the allowed recording: false, 'Delete, outside it': true, 'Options, a risk word': true, 'Apply, a rule': false}
  form after the replay:
    name: [Zoë]
    password: [hunter2]
    notes: [First visit]
    subscribe: ['true']
    clicked: [Delete, Apply]
  model calls: {learned task: 0, new task: 1}
  site after the replay:
    email: [ada@example.com]
    city: [Kyoto]
    country: [jp]
    terms: ['on']
  installed export:
    app: form
    learnedOrder: [subscribe]
    learnedWorkflows: {subscribe: Click Subscribe}
    processNames: [form]
    recordings:
      fill the form:
        description: ''
        parameters:
        - {default: Ada, name: full_name}
        - {name: password, secret: true}
        - {default: First visit, name: notes}
        steps: ['Fill Edit "Full name" with "Ada" {full_name}', 'Fill Edit "Password" with the secret {password}', Click Edit "Notes", 'Type "First visit"
            {notes} into Edit "Notes"', Check CheckBox "Subscribe", Click Button "Delete"]
    shortcuts: {next: Tab}
    tips: [Grüße come last.]
    images: ['165579071760', 332b06beb401, a3ca4b2157a5, a5360261c79f]
  window:
    size: [1180, 640]
    switches: {Elements: false, OCR: true, Clicks: false, Interactive only: true}
    shows the console: true
    keeps pictures: false
    theme: Dark
    seconds to answer: 75.0
    stop key: ctrl+alt+shift+q
  settings after a save:
    actionPictures: false
    approvalTimeoutSeconds: 75
    model: {provider: generic, textModel: gpt-5.2, visionModel: gpt-5.2}
    riskWords:
      send: [Apply, Options]
    rules:
    - {app: python3, control: Apply}
    - {app: recording, control: fill the form 0bcba22e33091299a02c1a61fac581ab}
    stopKey: ctrl+alt+shift+q
    taskBudget: {steps: 20}
    theme: dark
