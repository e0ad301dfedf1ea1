// General English and the vocabulary that many APIs share; nothing here is for one API.
// The words of a line stand for each other. Those before a `>` stand for those after it, but not the reverse.

export const VERB_SYNONYMS = `
  create add new insert
  make register open start raise file submit establish generate provision book schedule draft compose put place > create add
  update edit modify change patch set
  rename adjust alter amend correct fix configure replace increase decrease raise lower switch upgrade > update set
  delete remove destroy erase
  discard drop clear purge wipe cancel revoke kick > delete remove
  get retrieve fetch read show view see display inspect describe
  get retrieve fetch read show view see display browse > list
  search find lookup query discover
  send post deliver dispatch
  say write tell announce > post send message
  start begin launch run trigger execute invoke dispatch
  stop end halt terminate kill cancel abort
  pause suspend hold
  resume continue unpause
  restart reboot
  retry rerun redo repeat
  enable activate
  disable deactivate suspend
  give hand > assign grant add
  log record track
  copy duplicate clone fork
  move transfer relocate
  restore recover undelete revert undo
  upload import attach publish push
  download export pull
  approve accept confirm agree
  reject decline deny refuse
  reply respond answer comment
  invite add
  join connect attach link associate bind
  leave disconnect detach unlink
  subscribe follow watch
  like favorite favourite star bookmark save
  like upvote > rate vote reaction
  rate rating score vote
  assign allocate delegate assignee
  share collaborator collaboration permission access acl
  grant allow let > permission access
  verify validate check test
  complete finish done resolve close
  block ban
  mute silence snooze
  flag report
  buy purchase order checkout
  pay payment charge
  refund reimburse
  withdraw payout
  recommend suggest similar related
  compare diff difference
  clean cleanup prune purge unused
  login authenticate auth session
  email mail text message > send
  save keep store > create add download`;

export const OTHER_SYNONYMS = `
  user person member account
  someone somebody everyone anyone colleague coworker teammate friend employee staff > user person member
  customer client buyer shopper
  manager boss supervisor
  owner author creator
  admin administrator
  organization organisation org company business enterprise
  team group
  workspace tenant organization
  repository repo
  project > repository
  issue ticket bug problem
  task todo job
  job run build workflow pipeline
  message mail email
  inbox > message mail
  channel conversation chat room
  thread conversation discussion
  comment note remark
  review feedback opinion
  notification alert
  webhook hook callback
  event meeting appointment
  calendar agenda schedule
  file document doc attachment
  pdf spreadsheet > file document
  folder directory
  content item child
  trash bin recycle deleted
  image picture photo pic
  avatar logo icon thumbnail cover poster screenshot > image photo picture
  video clip movie film
  audio song track music
  caption subtitle transcript
  tag label keyword
  category genre kind type
  version revision release
  history log activity changelog audit timeline
  output > log
  statistic stat metric usage analytic
  status state health
  alive reachable > ping health status
  online presence
  available free availability
  detail info information metadata profile
  setting preference configuration config option
  link url
  homepage website site url
  key token credential secret
  password credential
  invoice bill receipt
  price cost fee
  money fund balance
  discount coupon promotion voucher
  dispute chargeback
  plan subscription
  product goods merchandise
  stock inventory
  disk storage space
  card > payment
  cart basket
  shipment delivery parcel
  address location place
  phone telephone mobile
  sms text
  name title
  description summary overview
  server host machine node instance
  database db
  app application
  environment env
  limit quota
  error failure
  vulnerability security advisory
  language locale
  count total
  latest newest recent last
  lately > recent
  current now
  upcoming next future
  previous earlier older
  popular trending top best
  username handle login
  favorite favourite star bookmark saved liked
  permission access role acl collaborator collaboration
  order purchase
  payment charge transaction
  rating score vote
  reply answer response comment`;
