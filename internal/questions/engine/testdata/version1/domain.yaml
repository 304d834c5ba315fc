# With its tables and its snapshot, this stands for every domain that users have
# saved in format 1. Never change it: later versions must open it as it is.
version: 1
name: shop
ignore: [shop]

types:
  product:
    table: Products
    key: ID
    name: Product Name
    also: code
    words: [product, item]
    aliases: {Chai Latte: [milk tea]}
    names: [Earl Grey]
    numbers:
      price: {column: Price "net", spelling: comma, more: expensive, less: cheap, max: dearest}
      stock:
      value: {column: Price "net", times: stock, spelling: comma}
      weight: {table: details, on: code, on_by: code}
    texts:
      tag: {column: tags, split: /}
      origin: {type: country}
    links:
      maker: {to: person, by: [first, last], implicit: false}
    flags:
      organic:
      cheap: {where: [price < 5, stock]}
    kinds:
      measured: {table: details, on: code, on_by: code}

  person:
    table: people
    key: id
    name: [first, last]
    qualifier: town
    texts:
      country:
    links:
      boss: {to: person}

  order:
    table: order lines
    key: order
    dates:
      placed: {spelling: dmy}
    links:
      product:
      buyer: {to: person, add: true}
    flags:
      recent: {where: placed >= 2024-02-01}

values:
  country: {aliases: {Peru: peruvian}}

words:
  boss_2: report
