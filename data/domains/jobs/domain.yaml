# Jobs640: job postings from a newsgroup. Its tables are read from the Prolog
# facts of `jobdata`, by internal/questions/jobs.
version: 1
name: jobs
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
  title: {noun: false}
  company: {noun: false}
  recruiter: {noun: false}
  loc: {noun: false}
  country: {noun: false}
  language: {noun: false}
  platform: {noun: false}
  application: {noun: false}
  area: {noun: false}
  years: {noun: false}
  degree: {noun: false}

words:
  job: job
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
