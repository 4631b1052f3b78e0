# Examples for the API's reference, by schema.
NewWebhook: {url: 'https://bot.example/tableside'}
WebhookWithSecret: {id: hw4kq2mzr7c5xj3npd6vtyga, url: 'https://bot.example/tableside', created_at: '2027-01-15T08:00:00.000Z',
  failing_since: null, disabled_at: null, format: json, language: null,
  types: [turn.started], secret: whsec_VGhpcyBpcyBvbmx5IGFuIGV4YW1wbGUsIG5vIGtleS4=}
Webhooks:
  webhooks:
  - {id: hw4kq2mzr7c5xj3npd6vtyga, url: 'https://bot.example/tableside', created_at: '2027-01-15T08:00:00.000Z',
    failing_since: null, disabled_at: null, format: json, language: null, types: [turn.started]}
TurnStarted:
  type: turn.started
  timestamp: '2027-01-15T08:00:00.000Z'
  data: {table_id: id5esqyygdzs6jdp2mgc5ezs, game: victory, version: 35, seat: 0, deadline: null}
TableFinished:
  type: table.finished
  timestamp: '2027-01-15T08:00:00.000Z'
  data: {table_id: id5esqyygdzs6jdp2mgc5ezs, game: victory, version: 318, seat: 0, deadline: null}
PushKey: {public_key: BO9vUHMuPSCCDaukYBI1P3iez0ZfeqOyKsBElbkgJt2S5M_ON-PVhyW4vcEfQN6kYawn8bd4zozxLRViTIKkyDE}
NewPushSubscription:
  endpoint: https://push.example/send/f3Hq9
  expirationTime: null
  keys: {p256dh: BIc_vS76Pot5jF8GR61t0udQE-_QC-JeKwZRVaNcOQmqxMRTs9EeKvxD27Id8q1JjIKu_AxpmoYZHsxHph9uLs8,
    auth: QW4gZXhhbXBsZSBvbmx5Lg}
  language: pl
PushSubscription: {id: ps6c2vhn4yq7rkd3mwx5jtzf}
