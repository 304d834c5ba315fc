# Jobs640: job postings from a newsgroup. Its tables are read from the Prolog
# facts of `jobdata`, by internal/questions/jobs.
version: 1
name: jobs
ignore: [per, year]
dialect: {intersection: intersect, union: or, not: true, suffixes: [_0, _1], constant: const, bare: true}

types:
  job:
    key: job
    numbers:
      salary:
        {table: salary, on: job, at_least: salary_greater_than, at_most: salary_less_than, unit: year, units: {month: 12, hour: 2080}}
    texts:
      title: title
      company: company
      recruiter: recruiter
      loc:
        - {table: city, on: job, column: city}
        - {table: country, on: job, column: country}
      country: {table: country, on: job, implicit: false}
      language: {table: language, on: job}
      platform: {table: platform, on: job}
      application: {table: application, on: job}
      area: {table: area, on: job}
      req_exp: {type: years}
      des_exp: {type: years, implicit: false}
      req_deg: {type: degree, split: '\'}
      des_deg: {type: degree, split: '\', implicit: false}
    flags:
      req_exp: {where: req_exp}
      des_exp: {where: des_exp}
      req_deg: {where: req_deg}
      des_deg: {where: des_deg}

# The names are those that the training questions use and no posting has.
values:
  title:
    noun: false
    names: [Ic Design Engineer, Manufacturing Manager, NetWare Administrator, Senior Consulting Engineer, Senior Development Engineer,
      Sql Engineer, Test Engineer, intern, research assistant]
  company:
    noun: false
    names: [Apple, Boeing, Compaq, Dell, HP, IBM, JPL, Lockheed Martin Aeronautics, Microsoft, National Instruments, Trilogy]
  recruiter:
    noun: false
    names: [Longhorn, Phil Smith]
  loc:
    noun: false
    names: [boston, california, canada, colorado, los alamos, nashville, new york, san jose, seattle, texas, tulsa, washington]
  country: {noun: false}
  language:
    noun: false
    names: [ada, cobol ii, fortran, haskell, latex, lisp, pascal, prolog, visual j++]
  platform:
    noun: false
    names: [commodores, linux, silicon graphics, x86]
  application:
    noun: false
    names: [apache, autocad, microsoft word, speedy3dgraphics]
  area:
    noun: false
    names: [ai, management, oil pipeline modeling, statistics]
  years: {noun: false}
  degree:
    noun: false
    names: [BACS, MBA, MSEE, master]

words:
  job: [job, position]
  salary_0: salary
  title_0: title
  company_0: company
  recruiter_0: recruiter
  loc_0: location
  country_0: country
  language_0: language
  platform_0: platform
  application_0: application
  area_0: area
  req_exp_0: experience
  des_exp_0: desire
  req_deg_0: degree
  des_deg_0: desire
  req_exp: experience
  des_exp: desire
  req_deg: degree
  des_deg: desire
