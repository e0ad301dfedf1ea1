/** General English, in the form that `readThesaurus` reads. Nothing here is for one API. */
export const VERB_SYNONYMS = `
  create add new insert
  make register open start raise file submit establish generate provision book schedule draft compose put place > create add
  write record report define build issue request launch hire enroll enrol > create add
  update edit modify change patch set
  rename adjust alter amend correct fix configure replace increase decrease raise lower switch upgrade > update set
  mark reschedule postpone extend revise tweak move promote demote reassign > update modify
  rename > name title
  delete remove destroy erase
  discard drop clear purge wipe cancel revoke kick release dismiss withdraw terminate > delete remove
  get retrieve fetch read show view see display inspect describe
  get retrieve fetch read show view see display browse > list
  check download > get
  search find lookup query discover
  find search filter locate > list search
  send post deliver dispatch
  say write tell announce > post send message
  start begin launch run trigger execute exec invoke dispatch initiate
  stop end halt terminate kill cancel abort
  cancel void revoke
  pause suspend hold freeze
  resume continue unpause
  restart reboot
  retry rerun redo repeat resend
  enable activate
  disable deactivate suspend
  enable > start
  disable > stop shutdown
  archive close
  give hand > assign grant add
  apply > add assign set
  log record track
  copy duplicate clone fork
  move transfer relocate migrate
  reorder rearrange sort > reorder position move
  resize scale
  grow shrink enlarge expand > resize scale
  restore recover undelete untrash unarchive revert undo rollback
  refresh renew regenerate rotate reset
  sync synchronize refresh
  upload import attach publish push
  download export pull
  deploy release publish
  merge combine
  convert transform translate
  parse extract detect recognize analyze classify
  calculate compute estimate
  predict forecast
  preview simulate
  approve accept confirm agree authorize acknowledge
  reject decline deny refuse
  reply respond answer comment
  invite add
  join connect attach link associate bind
  join > member membership
  leave quit exit
  leave disconnect detach unlink
  subscribe follow watch
  notify warn alert > notification alert webhook hook subscribe watch trigger
  monitor > check alert watch
  like favorite favourite star bookmark save
  like upvote > rate vote reaction
  rate rating score vote
  assign allocate delegate assignee
  share collaborator collaboration permission access acl
  share > invite
  grant allow let permit > permission access
  verify validate check test
  complete finish done resolve close
  block ban suspend
  restrict limit cap
  lock protect
  mute silence snooze
  pause > snooze mute disable
  hide dismiss ignore
  flag report
  book reserve > booking reservation
  buy purchase order checkout
  sell > product sale listing offer
  pay payment charge
  bill charge > invoice
  refund reimburse
  return > refund
  withdraw payout
  recommend suggest similar related
  compare diff difference
  clean cleanup prune purge unused
  backup snapshot
  login authenticate auth session
  logout > session revoke
  email mail text message > send
  phone ring dial > call
  play listen > playback stream
  save keep store > create add download`;
