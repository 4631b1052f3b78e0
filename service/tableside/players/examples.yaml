# Examples for the API's reference, by schema.
NewName: {name: Ala}
Player: {id: pl3x7ndq2wkr5mhc4tvzj6be, name: Ala, avatar: fox, has_recovery_code: false, away_until: null, holiday_days_left: 30, program: null, owner: false, signed_in_by_owner_at: null}
SignedIn: {id: pl3x7ndq2wkr5mhc4tvzj6be, name: Ala, avatar: fox, token: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef}
TypedCode: {code: KQTM-7XWC-4HNP}
Transfer: {code: KQTM-7XWC-4HNP, url: 'https://games.example/transfer/KQTM-7XWC-4HNP', expires_at: '2027-01-15T08:00:00.000Z'}
RecoveryCode: {code: KQTM-7XWC-4HNP-9RFG-J3VY}
