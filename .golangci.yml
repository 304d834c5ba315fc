version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - misspell
    - nilerr
    - unconvert
    - usestdlibvars
  settings:
    forbidigo:
      forbid:
        - pattern: ^(fmt\.Print(f|ln)?|print(ln)?|os\.Std(out|err))$
          msg: only cli prints, through App; report progress with a callback
    depguard:
      rules:
        questions:
          files: ["**/internal/questions/**"]
          deny:
            - {pkg: semparse/internal/fragments, desc: the two halves never import each other}
        fragments:
          files: ["**/internal/fragments/**"]
          deny:
            - {pkg: semparse/internal/questions, desc: the two halves never import each other}
        below-both-halves:
          files: ["**/internal/{atomicfile,config,conllu,dataset,english,output,run,testenv,textfile,version}/**"]
          deny:
            - {pkg: semparse/internal/questions, desc: this package lies below both halves}
            - {pkg: semparse/internal/fragments, desc: this package lies below both halves}
        downwards:
          files: ["**/internal/**", "!**/internal/{cli,experiment,report}/**"]
          deny:
            - {pkg: semparse/internal/cli, desc: imports point down from cli}
            - {pkg: semparse/internal/experiment, desc: imports point down from cli}
            - {pkg: semparse/internal/report, desc: imports point down from cli}
        no-gold-in-training:
          files: ["**/internal/questions/{train,parser,parsing,glossary,grammar,link,linear,paper,confidence}/**", "!$test"]
          deny:
            - {pkg: semparse/internal/questions/eval, desc: training must not see gold data}
            - {pkg: semparse/internal/questions/benchmark, desc: training must not see gold data}
            - {pkg: semparse/internal/questions/geoquery, desc: training must not see gold data}
            - {pkg: semparse/internal/questions/jobs, desc: training must not see gold data}
            - {pkg: semparse/internal/questions/suite, desc: training must not see gold data}
            - {pkg: semparse/internal/questions/tuning, desc: training must not see gold data}
            - {pkg: semparse/internal/questions/fit, desc: training must not see gold data}
            - {pkg: semparse/internal/dataset, desc: training must not see gold data}
        knows-no-language:
          files: ["**/internal/questions/paper/svm/**", "**/internal/fragments/pyp/**", "!$test"]
          deny:
            - {pkg: semparse/internal/questions, desc: the learners and restaurants know nothing of language}
            - {pkg: semparse/internal/fragments, desc: the learners and restaurants know nothing of language}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path: ^(cmd|bench|scripts)/|_test\.go$}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
