/** General English and the vocabulary that many APIs share, in the form that `readThesaurus` reads. */
export const OTHER_SYNONYMS = `
  user person member account
  someone somebody everyone anyone colleague coworker teammate friend employee staff > user person member
  employee staff worker
  customer client buyer shopper consumer
  vendor supplier seller merchant
  customer supplier recipient subscriber > contact
  participant attendee guest
  manager boss supervisor
  owner author creator
  admin administrator moderator
  actor actress cast crew director > credit cast person
  singer musician band > artist
  organization organisation org company business enterprise
  team group
  group > chat channel
  workspace tenant organization team
  shop store branch office > location store
  repository repo
  project > repository
  repository repo > project
  issue ticket bug problem incident
  task todo job
  job run build workflow pipeline
  ci > pipeline build workflow job
  message mail email
  inbox mailbox sms dm > message mail
  channel conversation chat room
  thread conversation discussion topic
  post > status message article
  article story blog news
  comment note remark
  review feedback opinion
  survey poll questionnaire form
  notification alert
  notice announcement banner
  webhook hook callback
  event meeting appointment
  booking reservation appointment
  calendar agenda schedule
  later tomorrow > schedule
  deadline > due date
  file document doc attachment
  pdf spreadsheet > file document
  image picture photo > file
  draft unpublished
  incoming inbound received
  outgoing outbound
  holiday vacation absence
  folder directory
  content item child
  entry row > item record
  child > parent
  trash bin recycle deleted
  image picture photo pic
  avatar logo icon thumbnail cover poster screenshot > image photo picture
  image picture photo pic > avatar thumbnail media
  video audio > media
  video clip movie film
  tv series
  audio song track music
  speech voice spoken
  caption subtitle transcript
  tag label keyword
  hashtag > tag
  category genre kind type
  version revision release
  history log activity changelog audit timeline
  activity happened > event action
  feed timeline activity
  output trace > log
  log > trace
  zip > archive
  file > item
  statistic stat metric usage analytic insight
  count performance traffic > statistic stat metric
  spend consumption > usage cost expense
  status state health
  progress > status
  alive reachable healthy > ping health status
  online offline away > presence status
  available free availability
  detail info information metadata profile
  bio > profile
  setting preference configuration config option
  rule policy filter
  attribute property field
  link url
  homepage website site url
  domain dns hostname subdomain
  certificate cert ssl tls
  key token credential secret
  password credential
  invoice bill receipt statement
  price cost fee pricing
  expensive cheap > price cost
  money fund balance
  owe credit remaining > balance
  income revenue earnings profit sale
  discount coupon promotion voucher
  dispute chargeback
  plan subscription
  recurring repeating > subscription schedule
  product goods merchandise
  product > item catalog
  stock inventory
  tax vat
  disk storage space
  disk > volume
  card > payment
  cart basket
  shipment delivery parcel
  address location place
  region zone datacenter
  coordinates latitude longitude > geocode geo location
  near nearby nearest closest
  weather temperature rain > weather forecast
  vehicle car
  trip journey route direction
  phone telephone mobile
  sms text
  name title
  alias alternative
  alternative replacement substitute
  description summary overview
  server host machine node instance vm
  bigger smaller larger > resize size scale
  database db
  app application
  plugin extension addon integration
  environment env
  limit quota
  error failure
  vulnerability security advisory
  language locale
  count total
  bulk batch multiple
  several lots > bulk batch multiple
  latest newest recent last
  lately > recent
  current now
  upcoming next future
  previous earlier older past
  previous earlier older past > history
  popular trending top best
  similar related
  username handle login
  favorite favourite star bookmark saved liked
  permission access role acl collaborator collaboration
  allowed privilege > permission
  belong > member membership
  private public > visibility privacy
  order purchase
  payment charge transaction
  rating score vote
  reply answer response comment`;
