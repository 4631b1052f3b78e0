BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0017');
CREATE TABLE attendance (
	place_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (place_id, player_id)
);
INSERT INTO "attendance" VALUES('awdcgvdddgu255tihxjoyqyw','yje7gsct73mjpdcqaybohhv5',1800259240800);
INSERT INTO "attendance" VALUES('t2s5mc4c5be4qganze7s72pc','yje7gsct73mjpdcqaybohhv5',1800259240800);
INSERT INTO "attendance" VALUES('e6n7nmxle4u674t5druzpvn4','yje7gsct73mjpdcqaybohhv5',1800259200000);
INSERT INTO "attendance" VALUES('5lkiro26vcd3hv6gizyv4nze','42rwhoqggdgdlfhc2mns777u',1800259200000);
INSERT INTO "attendance" VALUES('5lkiro26vcd3hv6gizyv4nze','yje7gsct73mjpdcqaybohhv5',1800259200000);
INSERT INTO "attendance" VALUES('25tbopxeiq3ubkclmkwdq5hr','yje7gsct73mjpdcqaybohhv5',1800259200000);
INSERT INTO "attendance" VALUES('wtjiallvlniqyhjdkwxa6y2p','42rwhoqggdgdlfhc2mns777u',1800259200000);
INSERT INTO "attendance" VALUES('wtjiallvlniqyhjdkwxa6y2p','yje7gsct73mjpdcqaybohhv5',1800259200000);
INSERT INTO "attendance" VALUES('djuvcytvpvz63jyyevg6frda','42rwhoqggdgdlfhc2mns777u',1800259200000);
INSERT INTO "attendance" VALUES('djuvcytvpvz63jyyevg6frda','yje7gsct73mjpdcqaybohhv5',1800259200000);
INSERT INTO "attendance" VALUES('lsyeowlr4kki3ynvqringjvs','42rwhoqggdgdlfhc2mns777u',1800259200000);
INSERT INTO "attendance" VALUES('lsyeowlr4kki3ynvqringjvs','yje7gsct73mjpdcqaybohhv5',1800259200000);
INSERT INTO "attendance" VALUES('dfzhfpkrbqooyh5ey6a3t2bn','42rwhoqggdgdlfhc2mns777u',1800259200800);
INSERT INTO "attendance" VALUES('dfzhfpkrbqooyh5ey6a3t2bn','yje7gsct73mjpdcqaybohhv5',1800259200800);
INSERT INTO "attendance" VALUES('bwywdbodgtblcnyx3fnma2lh','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('bwywdbodgtblcnyx3fnma2lh','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('ezvjjxxuoupxyhcarrtionkf','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('ywnajecnshb2yzfvdgwn6ops','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('ywnajecnshb2yzfvdgwn6ops','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('2wzrk2ermu5c6aeelml2nzz5','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('2wzrk2ermu5c6aeelml2nzz5','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('557hw7ocb7tg3ffrtig3do5y','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('557hw7ocb7tg3ffrtig3do5y','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('eilw7qfhfmmqjtozl3kq5dna','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('eilw7qfhfmmqjtozl3kq5dna','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('inhdi67welcwsks4njvlojq2','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('u5w2p7cj2ctom2xv6qydwmwx','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('u5w2p7cj2ctom2xv6qydwmwx','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('hsusrbzbot6vzhfo7embslq5','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('hsusrbzbot6vzhfo7embslq5','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('pucg6f6ihl5qwwn53azhu7nb','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('pucg6f6ihl5qwwn53azhu7nb','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('dbat2d2vzd7mdmqayghjgkpu','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('dbat2d2vzd7mdmqayghjgkpu','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('jojgdj4yxb3qee62isd6t3st','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('jojgdj4yxb3qee62isd6t3st','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('5xd42yjompiruihq5ycorgte','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('5xd42yjompiruihq5ycorgte','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('2ob35s7gpsyvociwbg7o4coy','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('2ob35s7gpsyvociwbg7o4coy','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('f7zwxyawup2zvlzk2gjgt2w5','42rwhoqggdgdlfhc2mns777u',1800259212000);
INSERT INTO "attendance" VALUES('f7zwxyawup2zvlzk2gjgt2w5','yje7gsct73mjpdcqaybohhv5',1800259212000);
INSERT INTO "attendance" VALUES('sqwsfncvh2k3xryecdwy5hmj','42rwhoqggdgdlfhc2mns777u',1800259212800);
INSERT INTO "attendance" VALUES('sqwsfncvh2k3xryecdwy5hmj','yje7gsct73mjpdcqaybohhv5',1800259212800);
INSERT INTO "attendance" VALUES('k3p7myt6nto3mlh5xdbukr55','42rwhoqggdgdlfhc2mns777u',1800259213600);
INSERT INTO "attendance" VALUES('k3p7myt6nto3mlh5xdbukr55','yje7gsct73mjpdcqaybohhv5',1800259213600);
INSERT INTO "attendance" VALUES('duncs5vvm5c6ptwftcktozia','yje7gsct73mjpdcqaybohhv5',1800259240800);
INSERT INTO "attendance" VALUES('duncs5vvm5c6ptwftcktozia','42rwhoqggdgdlfhc2mns777u',1800259240800);
INSERT INTO "attendance" VALUES('3btsgo5ttwmuez4gkt6oosdd','42rwhoqggdgdlfhc2mns777u',1800259240800);
INSERT INTO "attendance" VALUES('lnutd4fkkbz7ldtk24w6hq74','42rwhoqggdgdlfhc2mns777u',1800259240800);
INSERT INTO "attendance" VALUES('lnutd4fkkbz7ldtk24w6hq74','yje7gsct73mjpdcqaybohhv5',1800259240800);
CREATE TABLE barred (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, blocked_id)
);
CREATE TABLE calls (
	table_id TEXT NOT NULL, 
	due_at BIGINT, 
	PRIMARY KEY (table_id)
);
CREATE TABLE commits (
	writer TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (writer)
);
INSERT INTO "commits" VALUES('56798888a7a833c2',699,1802851240800);
CREATE TABLE counters (
	name TEXT NOT NULL, 
	value BIGINT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (name)
);
INSERT INTO "counters" VALUES('rebuilt_for_snapshot_format',4,NULL);
INSERT INTO "counters" VALUES('cleared_up_after_deleted_players',1,NULL);
INSERT INTO "counters" VALUES('abd787e6fde27ea1cb5c1dac5007f9f0a734afed024ee0faab134e35cd1f26e0',2,1800000600000);
INSERT INTO "counters" VALUES('db7f2c01dd032890473a840ee0ed71331ba6e67cb6034b37c9c8513b283ad0e0',1,1800000600000);
INSERT INTO "counters" VALUES('closed_tables_moves',188,NULL);
INSERT INTO "counters" VALUES('5aa637da2373e92da442acef0f15cfcc6402874657d0a271281e512b8361a9b4',1,1800087000000);
INSERT INTO "counters" VALUES('6ba6616af31a7454484b42566832ff0ec38caf93f0d4f748e026deb35375370a',1,1800173400000);
INSERT INTO "counters" VALUES('d5c488fc05d52b3d842d99cb4f6a4eedb48ecc72d7072e543ee592b55e46058f',27,1800259800000);
INSERT INTO "counters" VALUES('0731d77208c77bbd3271c56b3dc015e1388c098e7166c27002ef7bfebb62a316',1,1800259800000);
INSERT INTO "counters" VALUES('5e91df3eb9e0439a5e6b99d45cbee6aac9a175cef85b40573ec7844b6d449230',2,1800259800000);
INSERT INTO "counters" VALUES('room_games/duncs5vvm5c6ptwftcktozia',2,NULL);
INSERT INTO "counters" VALUES('100ab78505f61700f90dc27586db4505c2aaa3c37852b25502bcf1eb8b4eca67',1,1800259800000);
INSERT INTO "counters" VALUES('e07b29e9afcf3ebb1ee31933e585647a40d25e0321b4aa8509a9fdeb0055fd07',2,1800259800000);
INSERT INTO "counters" VALUES('465ce2efc8379f13c53ebf0bcf3c0848f6ac07e321f86df0bb91a03b790e5e63',1,1800259800000);
INSERT INTO "counters" VALUES('e040cb969ff8bdbcff8b2adf16544db1dd007d50c5e7716972c9ab18ed521efa',1,1800259800000);
INSERT INTO "counters" VALUES('7fdebf7c227032541831a6eb04865bd0bdcb41d73c354a3b4cd6fb775c66be7e',1,1800259800000);
INSERT INTO "counters" VALUES('72a45016789a247d976ed5030fa17655c077f5e88536dab50e9342e0a902e055',1,1800259800000);
CREATE TABLE deliveries (
	id TEXT NOT NULL, 
	endpoint_id TEXT NOT NULL, 
	notice TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "deliveries" VALUES('msg_6f4a77749cd63373e2b312427751a4dc','rbpqg2xyfk6kytunea5aekym','{"news":"test","at":1800259240800,"table_id":null,"game":null,"version":null,"seat":null,"deadline":null,"turn":null,"sender":null,"occasion":"1800259240800"}',0,1800259240800);
INSERT INTO "deliveries" VALUES('msg_42b00868356cb2bc9591e07afcc4511d','ldpubmkegrkugfr5gqt5bgiv','{"news":"test","at":1800259240800,"table_id":null,"game":null,"version":null,"seat":null,"deadline":null,"turn":null,"sender":null,"occasion":"1800259240800"}',0,1800259240800);
INSERT INTO "deliveries" VALUES('msg_9bac3c6228cbfffe4f054f1e6b1307dc','rbpqg2xyfk6kytunea5aekym','{"news":"invitation","at":1800259240800,"table_id":"3btsgo5ttwmuez4gkt6oosdd","game":"kraby","version":2,"seat":null,"deadline":null,"turn":null,"sender":"42rwhoqggdgdlfhc2mns777u","occasion":"qffrkyjjo3252cavjwnkyx7j"}',0,1800259240800);
INSERT INTO "deliveries" VALUES('msg_9f7cd584535dd9e1766c25465104dec5','rbpqg2xyfk6kytunea5aekym','{"news":"turn","at":1800259240800,"table_id":"lnutd4fkkbz7ldtk24w6hq74","game":"victory","version":5,"seat":0,"deadline":1800518440800,"turn":0,"sender":"yje7gsct73mjpdcqaybohhv5","occasion":"0/0"}',0,1800259240800);
INSERT INTO "deliveries" VALUES('msg_761065b3e1ea3185a8f06a3fad8e2194','rbpqg2xyfk6kytunea5aekym','{"news":"reminder","at":1800475240800,"table_id":"lnutd4fkkbz7ldtk24w6hq74","game":"victory","version":5,"seat":0,"deadline":1800518440800,"turn":0,"sender":"yje7gsct73mjpdcqaybohhv5","occasion":"1800518440800"}',0,1800475240800);
INSERT INTO "deliveries" VALUES('msg_25befb60057aea8fdb00d949f2540118','rbpqg2xyfk6kytunea5aekym','{"news":"turn","at":1800259240800,"table_id":"lnutd4fkkbz7ldtk24w6hq74","game":"victory","version":10,"seat":0,"deadline":1800518440800,"turn":0,"sender":"42rwhoqggdgdlfhc2mns777u","occasion":"0/1"}',0,1800259240800);
INSERT INTO "deliveries" VALUES('msg_912b84fd15a6cb740e5b7bc9a4dd81f2','rbpqg2xyfk6kytunea5aekym','{"news":"message","at":1800259240800,"table_id":"lnutd4fkkbz7ldtk24w6hq74","game":"victory","version":10,"seat":0,"deadline":1800518440800,"turn":0,"sender":"42rwhoqggdgdlfhc2mns777u","occasion":"1800259240800"}',0,1800259240800);
INSERT INTO "deliveries" VALUES('msg_57bdec5bd2c0e2d4d6a1203e04dd3d1c','rbpqg2xyfk6kytunea5aekym','{"news":"end","at":1800259240800,"table_id":"lnutd4fkkbz7ldtk24w6hq74","game":"victory","version":13,"seat":0,"deadline":null,"turn":0,"sender":"42rwhoqggdgdlfhc2mns777u","occasion":""}',0,1800259240800);
CREATE TABLE devices (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "devices" VALUES('f996ee20280067174d9fd63285584ea882dd1f34ed53153b5b78f11119a5ef89','yje7gsct73mjpdcqaybohhv5');
INSERT INTO "devices" VALUES('32e11198b9b15e465890b9a6aa8a2b2b786307161bb6b8ceeb5d6fa71c97b751','42rwhoqggdgdlfhc2mns777u');
CREATE TABLE discards (
	table_id TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	PRIMARY KEY (table_id)
);
CREATE TABLE endpoints (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	language TEXT, 
	created_at BIGINT NOT NULL, 
	failing_since BIGINT, 
	disabled_at BIGINT, types TEXT, chat TEXT, group_id TEXT, quiet_until BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "endpoints" VALUES('rbpqg2xyfk6kytunea5aekym','yje7gsct73mjpdcqaybohhv5','f996ee20280067174d9fd63285584ea882dd1f34ed53153b5b78f11119a5ef89','webhook','http://127.0.0.1:9/chat','','en',1800259240800,NULL,NULL,NULL,'ntfy',NULL,NULL);
INSERT INTO "endpoints" VALUES('ldpubmkegrkugfr5gqt5bgiv','yje7gsct73mjpdcqaybohhv5','f996ee20280067174d9fd63285584ea882dd1f34ed53153b5b78f11119a5ef89','webhook','http://127.0.0.1:9/chat','','en',1800259240800,NULL,NULL,NULL,'ntfy','duncs5vvm5c6ptwftcktozia',NULL);
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',1,'{"version":1,"type":"table_created","at":"2027-01-15T08:00:00.000Z","format":1,"game":"horses","options":{"pace":"live","turn_seconds":60,"bot_delay_ms":0,"bot_think_ms":10,"hints":false},"commitment":"f6631757cca7b7cd9ef084357b455d6f41a25593333d4e313e4d0687f57a22dd","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',2,'{"version":2,"type":"seat_taken","at":"2027-01-15T08:00:00.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',3,'{"version":3,"type":"seat_taken","at":"2027-01-15T08:00:00.000Z","seat":1,"bot":"easy","player":null,"nonce":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',4,'{"version":4,"type":"game_started","at":"2027-01-15T08:00:00.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',5,'{"version":5,"type":"tiles_laid","at":"2027-01-15T08:00:00.000Z","layout":["purple-red","orange-red","purple","red","rosette-2","rosette-1","purple-yellow","blue-green","orange","yellow","blue-yellow","blue-orange","orange-yellow","orange-purple","red-yellow","rosette-4","green-orange","blue","green-red","blue-red","green-yellow","rosette-3","rosette-5","blue-purple","green-purple","green"]}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',6,'{"version":6,"type":"dice_rolled","at":"2027-01-15T08:01:00.000Z","seat":0,"round":1,"dice":["green","yellow"],"reveal_at":"2027-01-15T08:01:00.800Z","by":"deadline"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',7,'{"version":7,"type":"tile_grabbed","at":"2027-01-15T08:01:06.154Z","seat":1,"round":1,"tile":"green-red","reaction_ms":5354,"ms":5354,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',8,'{"version":8,"type":"round_settled","at":"2027-01-15T08:01:20.800Z","round":1,"dice":["green","yellow"],"target":"green-yellow","winner":null,"grabs":[{"seat":1,"tile":"green-red","ms":5354}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',9,'{"version":9,"type":"dice_rolled","at":"2027-01-15T08:02:20.800Z","seat":0,"round":2,"dice":["yellow","purple"],"reveal_at":"2027-01-15T08:02:21.600Z","by":"deadline"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',10,'{"version":10,"type":"tile_grabbed","at":"2027-01-15T08:02:27.619Z","seat":1,"round":2,"tile":"purple-yellow","reaction_ms":6019,"ms":6019,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',11,'{"version":11,"type":"round_settled","at":"2027-01-15T08:02:28.019Z","round":2,"dice":["yellow","purple"],"target":"purple-yellow","winner":1,"grabs":[{"seat":1,"tile":"purple-yellow","ms":6019}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',12,'{"version":12,"type":"dice_rolled","at":"2027-01-15T08:02:28.019Z","seat":1,"round":3,"dice":["yellow","purple"],"reveal_at":"2027-01-15T08:02:28.819Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',13,'{"version":13,"type":"tile_grabbed","at":"2027-01-15T08:02:40.198Z","seat":1,"round":3,"tile":"rosette-1","reaction_ms":11379,"ms":11379,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',14,'{"version":14,"type":"round_settled","at":"2027-01-15T08:02:40.598Z","round":3,"dice":["yellow","purple"],"target":"rosette-1","winner":1,"grabs":[{"seat":1,"tile":"rosette-1","ms":11379}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',15,'{"version":15,"type":"dice_rolled","at":"2027-01-15T08:02:40.598Z","seat":1,"round":4,"dice":["orange","green"],"reveal_at":"2027-01-15T08:02:41.398Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',16,'{"version":16,"type":"tile_grabbed","at":"2027-01-15T08:02:48.989Z","seat":1,"round":4,"tile":"green-orange","reaction_ms":7591,"ms":7591,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',17,'{"version":17,"type":"round_settled","at":"2027-01-15T08:02:49.389Z","round":4,"dice":["orange","green"],"target":"green-orange","winner":1,"grabs":[{"seat":1,"tile":"green-orange","ms":7591}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',18,'{"version":18,"type":"dice_rolled","at":"2027-01-15T08:02:49.389Z","seat":1,"round":5,"dice":["yellow","blue"],"reveal_at":"2027-01-15T08:02:50.189Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',19,'{"version":19,"type":"tile_grabbed","at":"2027-01-15T08:03:02.548Z","seat":1,"round":5,"tile":"blue-yellow","reaction_ms":12359,"ms":12359,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',20,'{"version":20,"type":"round_settled","at":"2027-01-15T08:03:02.948Z","round":5,"dice":["yellow","blue"],"target":"blue-yellow","winner":1,"grabs":[{"seat":1,"tile":"blue-yellow","ms":12359}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',21,'{"version":21,"type":"dice_rolled","at":"2027-01-15T08:03:02.948Z","seat":1,"round":6,"dice":["blue","yellow"],"reveal_at":"2027-01-15T08:03:03.748Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',22,'{"version":22,"type":"tile_grabbed","at":"2027-01-15T08:03:16.410Z","seat":1,"round":6,"tile":"rosette-2","reaction_ms":12662,"ms":12662,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',23,'{"version":23,"type":"round_settled","at":"2027-01-15T08:03:16.810Z","round":6,"dice":["blue","yellow"],"target":"rosette-2","winner":1,"grabs":[{"seat":1,"tile":"rosette-2","ms":12662}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',24,'{"version":24,"type":"dice_rolled","at":"2027-01-15T08:03:16.810Z","seat":1,"round":7,"dice":["blue","red"],"reveal_at":"2027-01-15T08:03:17.610Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',25,'{"version":25,"type":"tile_grabbed","at":"2027-01-15T08:03:21.848Z","seat":1,"round":7,"tile":"blue-red","reaction_ms":4238,"ms":4238,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',26,'{"version":26,"type":"round_settled","at":"2027-01-15T08:03:22.248Z","round":7,"dice":["blue","red"],"target":"blue-red","winner":1,"grabs":[{"seat":1,"tile":"blue-red","ms":4238}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',27,'{"version":27,"type":"dice_rolled","at":"2027-01-15T08:03:22.248Z","seat":1,"round":8,"dice":["orange","red"],"reveal_at":"2027-01-15T08:03:23.048Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',28,'{"version":28,"type":"tile_grabbed","at":"2027-01-15T08:03:29.612Z","seat":1,"round":8,"tile":"orange-red","reaction_ms":6564,"ms":6564,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',29,'{"version":29,"type":"round_settled","at":"2027-01-15T08:03:30.012Z","round":8,"dice":["orange","red"],"target":"orange-red","winner":1,"grabs":[{"seat":1,"tile":"orange-red","ms":6564}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',30,'{"version":30,"type":"dice_rolled","at":"2027-01-15T08:03:30.012Z","seat":1,"round":9,"dice":["blue","orange"],"reveal_at":"2027-01-15T08:03:30.812Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',31,'{"version":31,"type":"tile_grabbed","at":"2027-01-15T08:03:34.378Z","seat":1,"round":9,"tile":"blue-orange","reaction_ms":3566,"ms":3566,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',32,'{"version":32,"type":"round_settled","at":"2027-01-15T08:03:34.778Z","round":9,"dice":["blue","orange"],"target":"blue-orange","winner":1,"grabs":[{"seat":1,"tile":"blue-orange","ms":3566}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',33,'{"version":33,"type":"dice_rolled","at":"2027-01-15T08:03:34.778Z","seat":1,"round":10,"dice":["blue","purple"],"reveal_at":"2027-01-15T08:03:35.578Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',34,'{"version":34,"type":"tile_grabbed","at":"2027-01-15T08:03:39.087Z","seat":1,"round":10,"tile":"blue-purple","reaction_ms":3509,"ms":3509,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',35,'{"version":35,"type":"round_settled","at":"2027-01-15T08:03:39.487Z","round":10,"dice":["blue","purple"],"target":"blue-purple","winner":1,"grabs":[{"seat":1,"tile":"blue-purple","ms":3509}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',36,'{"version":36,"type":"dice_rolled","at":"2027-01-15T08:03:39.487Z","seat":1,"round":11,"dice":["yellow","yellow"],"reveal_at":"2027-01-15T08:03:40.287Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',37,'{"version":37,"type":"tile_grabbed","at":"2027-01-15T08:03:43.080Z","seat":1,"round":11,"tile":"yellow","reaction_ms":2793,"ms":2793,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',38,'{"version":38,"type":"round_settled","at":"2027-01-15T08:03:43.480Z","round":11,"dice":["yellow","yellow"],"target":"yellow","winner":1,"grabs":[{"seat":1,"tile":"yellow","ms":2793}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',39,'{"version":39,"type":"dice_rolled","at":"2027-01-15T08:03:43.480Z","seat":1,"round":12,"dice":["green","green"],"reveal_at":"2027-01-15T08:03:44.280Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',40,'{"version":40,"type":"tile_grabbed","at":"2027-01-15T08:03:49.549Z","seat":1,"round":12,"tile":"green","reaction_ms":5269,"ms":5269,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',41,'{"version":41,"type":"round_settled","at":"2027-01-15T08:03:49.949Z","round":12,"dice":["green","green"],"target":"green","winner":1,"grabs":[{"seat":1,"tile":"green","ms":5269}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',42,'{"version":42,"type":"dice_rolled","at":"2027-01-15T08:03:49.949Z","seat":1,"round":13,"dice":["purple","green"],"reveal_at":"2027-01-15T08:03:50.749Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',43,'{"version":43,"type":"tile_grabbed","at":"2027-01-15T08:03:54.289Z","seat":1,"round":13,"tile":"green-purple","reaction_ms":3540,"ms":3540,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',44,'{"version":44,"type":"round_settled","at":"2027-01-15T08:03:54.689Z","round":13,"dice":["purple","green"],"target":"green-purple","winner":1,"grabs":[{"seat":1,"tile":"green-purple","ms":3540}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',45,'{"version":45,"type":"dice_rolled","at":"2027-01-15T08:03:54.689Z","seat":1,"round":14,"dice":["green","orange"],"reveal_at":"2027-01-15T08:03:55.489Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',46,'{"version":46,"type":"tile_grabbed","at":"2027-01-15T08:04:09.539Z","seat":1,"round":14,"tile":"rosette-3","reaction_ms":14050,"ms":14050,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',47,'{"version":47,"type":"round_settled","at":"2027-01-15T08:04:09.939Z","round":14,"dice":["green","orange"],"target":"rosette-3","winner":1,"grabs":[{"seat":1,"tile":"rosette-3","ms":14050}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',48,'{"version":48,"type":"dice_rolled","at":"2027-01-15T08:04:09.939Z","seat":1,"round":15,"dice":["purple","yellow"],"reveal_at":"2027-01-15T08:04:10.739Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',49,'{"version":49,"type":"tile_grabbed","at":"2027-01-15T08:04:16.002Z","seat":1,"round":15,"tile":"rosette-4","reaction_ms":5263,"ms":5263,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',50,'{"version":50,"type":"round_settled","at":"2027-01-15T08:04:16.402Z","round":15,"dice":["purple","yellow"],"target":"rosette-4","winner":1,"grabs":[{"seat":1,"tile":"rosette-4","ms":5263}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',51,'{"version":51,"type":"dice_rolled","at":"2027-01-15T08:04:16.402Z","seat":1,"round":16,"dice":["orange","blue"],"reveal_at":"2027-01-15T08:04:17.202Z","by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',52,'{"version":52,"type":"tile_grabbed","at":"2027-01-15T08:04:22.984Z","seat":1,"round":16,"tile":"rosette-5","reaction_ms":5782,"ms":5782,"by":"bot"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',53,'{"version":53,"type":"round_settled","at":"2027-01-15T08:04:23.384Z","round":16,"dice":["orange","blue"],"target":"rosette-5","winner":1,"grabs":[{"seat":1,"tile":"rosette-5","ms":5782}],"stolen":null}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',54,'{"version":54,"type":"play_ended","at":"2027-01-15T08:04:23.384Z"}');
INSERT INTO "events" VALUES('awdcgvdddgu255tihxjoyqyw',55,'{"version":55,"type":"game_scored","at":"2027-01-15T08:04:23.384Z","result":{"game":"horses","winners":[1],"scores":[0,15],"horses":[0,10],"rosettes":[[],[1,2,3,4,5]]}}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',1,'{"version":1,"type":"table_created","at":"2027-01-16T08:00:00.000Z","format":1,"game":"kraby","options":{"pace":"live","turn_seconds":60,"bot_delay_ms":0,"bot_think_ms":10,"hints":false},"commitment":"6d55b99f83275ac84e78ea8462f0c57f5a97ff6b8c2701ab3f900dd8db74f31c","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',2,'{"version":2,"type":"seat_taken","at":"2027-01-16T08:00:00.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',3,'{"version":3,"type":"seat_taken","at":"2027-01-16T08:00:00.000Z","seat":1,"bot":"easy","player":null,"nonce":null}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',4,'{"version":4,"type":"game_started","at":"2027-01-16T08:00:00.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',5,'{"version":5,"type":"tiles_drawn","at":"2027-01-16T08:00:00.000Z","seat":0,"count":6,"tiles":["blue","blue","blue","orange","orange","pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',6,'{"version":6,"type":"tiles_drawn","at":"2027-01-16T08:00:00.000Z","seat":1,"count":6,"tiles":["blue","blue","orange","pink","pink","pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',7,'{"version":7,"type":"tile_slid","at":"2027-01-16T08:01:00.000Z","seat":0,"colour":"pink","side":"left","line":4,"cell":[4,3],"by":"deadline"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',8,'{"version":8,"type":"tiles_drawn","at":"2027-01-16T08:01:00.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',9,'{"version":9,"type":"claim_passed","at":"2027-01-16T08:01:00.000Z","seat":0,"by":"deadline"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',10,'{"version":10,"type":"tile_slid","at":"2027-01-16T08:01:00.000Z","seat":1,"colour":"blue","side":"top","line":4,"cell":[3,4],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',11,'{"version":11,"type":"tiles_drawn","at":"2027-01-16T08:01:00.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',12,'{"version":12,"type":"claim_passed","at":"2027-01-16T08:01:00.000Z","seat":1,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',13,'{"version":13,"type":"tile_slid","at":"2027-01-16T08:02:00.000Z","seat":0,"colour":"blue","side":"top","line":4,"cell":[2,4],"by":"deadline"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',14,'{"version":14,"type":"tiles_drawn","at":"2027-01-16T08:02:00.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',15,'{"version":15,"type":"claim_passed","at":"2027-01-16T08:02:00.000Z","seat":0,"by":"deadline"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',16,'{"version":16,"type":"tile_slid","at":"2027-01-16T08:02:00.000Z","seat":1,"colour":"pink","side":"right","line":3,"cell":[3,5],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',17,'{"version":17,"type":"tiles_drawn","at":"2027-01-16T08:02:00.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',18,'{"version":18,"type":"claim_passed","at":"2027-01-16T08:02:00.000Z","seat":1,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',19,'{"version":19,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"blue","side":"left","line":3,"cell":[3,3],"by":"deadline"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',20,'{"version":20,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',21,'{"version":21,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"deadline"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',22,'{"version":22,"type":"stand_in_started","at":"2027-01-16T08:03:00.000Z","seat":0,"reason":"missed"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',23,'{"version":23,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"bottom","line":3,"cell":[5,3],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',24,'{"version":24,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',25,'{"version":25,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":1,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',26,'{"version":26,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"blue","side":"left","line":3,"cell":[3,2],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',27,'{"version":27,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',28,'{"version":28,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',29,'{"version":29,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"bottom","line":2,"cell":[4,2],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',30,'{"version":30,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',31,'{"version":31,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":1,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',32,'{"version":32,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"pink","side":"bottom","line":3,"cell":[6,3],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',33,'{"version":33,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',34,'{"version":34,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',35,'{"version":35,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"bottom","line":3,"cell":[7,3],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',36,'{"version":36,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',37,'{"version":37,"type":"figure_claimed","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","hold":3,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',38,'{"version":38,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"pink","side":"left","line":7,"cell":[7,2],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',39,'{"version":39,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',40,'{"version":40,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',41,'{"version":41,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"left","line":3,"cell":[3,1],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',42,'{"version":42,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',43,'{"version":43,"type":"figure_claimed","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","hold":2,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',44,'{"version":44,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"blue","side":"right","line":3,"cell":[3,6],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',45,'{"version":45,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',46,'{"version":46,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',47,'{"version":47,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"right","line":3,"cell":[3,7],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',48,'{"version":48,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',49,'{"version":49,"type":"figure_claimed","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","hold":1,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',50,'{"version":50,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"bottom","line":7,"cell":[4,7],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',51,'{"version":51,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',52,'{"version":52,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',53,'{"version":53,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"left","line":7,"cell":[7,1],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',54,'{"version":54,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',55,'{"version":55,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"right","line":3,"cell":[3,8],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',56,'{"version":56,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',57,'{"version":57,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',58,'{"version":58,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"bottom","line":8,"cell":[4,8],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',59,'{"version":59,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',60,'{"version":60,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"top","line":7,"cell":[2,7],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',61,'{"version":61,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',62,'{"version":62,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',63,'{"version":63,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"top","line":8,"cell":[2,8],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',64,'{"version":64,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',65,'{"version":65,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"pink","side":"top","line":6,"cell":[2,6],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',66,'{"version":66,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',67,'{"version":67,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',68,'{"version":68,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"green","side":"left","line":7,"cell":[7,0],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',69,'{"version":69,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',70,'{"version":70,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"bottom","line":1,"cell":[8,1],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',71,'{"version":71,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',72,'{"version":72,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',73,'{"version":73,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"top","line":5,"cell":[2,5],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',74,'{"version":74,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',75,'{"version":75,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"left","line":8,"cell":[8,0],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',76,'{"version":76,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',77,'{"version":77,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',78,'{"version":78,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"bottom","line":5,"cell":[4,5],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',79,'{"version":79,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',80,'{"version":80,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"right","line":8,"cell":[8,2],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',81,'{"version":81,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',82,'{"version":82,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',83,'{"version":83,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"top","line":6,"cell":[1,6],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',84,'{"version":84,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',85,'{"version":85,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"blue","side":"bottom","line":5,"cell":[5,5],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',86,'{"version":86,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',87,'{"version":87,"type":"figure_claimed","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"pink","hold":3,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',88,'{"version":88,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"green","side":"right","line":1,"cell":[1,7],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',89,'{"version":89,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',90,'{"version":90,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"blue","side":"bottom","line":7,"cell":[5,7],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',91,'{"version":91,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',92,'{"version":92,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',93,'{"version":93,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"right","line":5,"cell":[5,8],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',94,'{"version":94,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',95,'{"version":95,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"left","line":1,"cell":[1,5],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',96,'{"version":96,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',97,'{"version":97,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',98,'{"version":98,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"right","line":1,"cell":[1,8],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',99,'{"version":99,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',100,'{"version":100,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"top","line":3,"cell":[2,3],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',101,'{"version":101,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',102,'{"version":102,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',103,'{"version":103,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"bottom","line":7,"cell":[6,7],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',104,'{"version":104,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',105,'{"version":105,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"top","line":2,"cell":[2,2],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',106,'{"version":106,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',107,'{"version":107,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',108,'{"version":108,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"bottom","line":7,"cell":[7,7],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',109,'{"version":109,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',110,'{"version":110,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"bottom","line":3,"cell":[8,3],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',111,'{"version":111,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',112,'{"version":112,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',113,'{"version":113,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"left","line":6,"cell":[6,2],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',114,'{"version":114,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',115,'{"version":115,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"top","line":7,"cell":[0,7],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',116,'{"version":116,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',117,'{"version":117,"type":"figure_claimed","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","hold":2,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',118,'{"version":118,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"left","line":6,"cell":[6,1],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',119,'{"version":119,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',120,'{"version":120,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"top","line":6,"cell":[0,6],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',121,'{"version":121,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',122,'{"version":122,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',123,'{"version":123,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"green","side":"left","line":0,"cell":[0,5],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',124,'{"version":124,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',125,'{"version":125,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"bottom","line":4,"cell":[5,4],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',126,'{"version":126,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',127,'{"version":127,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',128,'{"version":128,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"left","line":3,"cell":[3,0],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',129,'{"version":129,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',130,'{"version":130,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"pink","side":"top","line":0,"cell":[2,0],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',131,'{"version":131,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',132,'{"version":132,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',133,'{"version":133,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"top","line":0,"cell":[1,0],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',134,'{"version":134,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',135,'{"version":135,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"pink","side":"top","line":1,"cell":[2,1],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',136,'{"version":136,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',137,'{"version":137,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',138,'{"version":138,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"top","line":1,"cell":[1,1],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',139,'{"version":139,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',140,'{"version":140,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"blue","side":"top","line":1,"cell":[0,1],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',141,'{"version":141,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',142,'{"version":142,"type":"claim_passed","at":"2027-01-16T08:03:00.000Z","seat":0,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',143,'{"version":143,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"bottom","line":8,"cell":[6,8],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',144,'{"version":144,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',145,'{"version":145,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"pink","side":"bottom","line":8,"cell":[7,8],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',146,'{"version":146,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',147,'{"version":147,"type":"figure_claimed","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"blue","hold":1,"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',148,'{"version":148,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"bottom","line":8,"cell":[8,8],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',149,'{"version":149,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',150,'{"version":150,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"pink","side":"bottom","line":7,"cell":[8,7],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',151,'{"version":151,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',152,'{"version":152,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"green","side":"bottom","line":4,"cell":[6,4],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',153,'{"version":153,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',154,'{"version":154,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"left","line":6,"cell":[6,0],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',155,'{"version":155,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',156,'{"version":156,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"green","side":"bottom","line":5,"cell":[6,5],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',157,'{"version":157,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',158,'{"version":158,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"top","line":8,"cell":[0,8],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',159,'{"version":159,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',160,'{"version":160,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"green","side":"bottom","line":5,"cell":[7,5],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',161,'{"version":161,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',162,'{"version":162,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"blue","side":"top","line":2,"cell":[1,2],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',163,'{"version":163,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',164,'{"version":164,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"top","line":2,"cell":[0,2],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',165,'{"version":165,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',166,'{"version":166,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"top","line":0,"cell":[0,0],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',167,'{"version":167,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',168,'{"version":168,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"bottom","line":5,"cell":[8,5],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',169,'{"version":169,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',170,'{"version":170,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"bottom","line":6,"cell":[4,6],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',171,'{"version":171,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',172,'{"version":172,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"blue","side":"bottom","line":6,"cell":[5,6],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',173,'{"version":173,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',174,'{"version":174,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"blue","side":"bottom","line":4,"cell":[7,4],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',175,'{"version":175,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',176,'{"version":176,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"pink","side":"left","line":5,"cell":[5,2],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',177,'{"version":177,"type":"tiles_drawn","at":"2027-01-16T08:03:00.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',178,'{"version":178,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"left","line":4,"cell":[4,1],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',179,'{"version":179,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"green","side":"bottom","line":6,"cell":[6,6],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',180,'{"version":180,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"left","line":5,"cell":[5,1],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',181,'{"version":181,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"top","line":4,"cell":[1,4],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',182,'{"version":182,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"top","line":3,"cell":[1,3],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',183,'{"version":183,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"top","line":4,"cell":[0,4],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',184,'{"version":184,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"top","line":3,"cell":[0,3],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',185,'{"version":185,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"left","line":5,"cell":[5,0],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',186,'{"version":186,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"orange","side":"left","line":4,"cell":[4,0],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',187,'{"version":187,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"bottom","line":6,"cell":[7,6],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',188,'{"version":188,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":0,"colour":"green","side":"bottom","line":4,"cell":[8,4],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',189,'{"version":189,"type":"tile_slid","at":"2027-01-16T08:03:00.000Z","seat":1,"colour":"orange","side":"bottom","line":6,"cell":[8,6],"by":"bot"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',190,'{"version":190,"type":"play_ended","at":"2027-01-16T08:03:00.000Z"}');
INSERT INTO "events" VALUES('t2s5mc4c5be4qganze7s72pc',191,'{"version":191,"type":"game_scored","at":"2027-01-16T08:03:00.000Z","result":{"game":"kraby","winners":[0],"scores":[88,73],"values":{"blue":8,"green":9,"orange":13,"pink":18},"groups":[{"colour":"green","cells":[[0,0]],"points":-1},{"colour":"blue","cells":[[0,1],[0,2],[1,2]],"points":1},{"colour":"orange","cells":[[0,3],[0,4],[1,3],[1,4]],"points":3},{"colour":"green","cells":[[0,5],[0,6],[0,7],[0,8],[1,5],[1,7]],"points":5},{"colour":"pink","cells":[[1,0],[1,1],[2,0],[2,1],[3,0]],"points":5},{"colour":"pink","cells":[[1,6],[2,5],[2,6],[3,5],[4,5]],"points":5},{"colour":"orange","cells":[[1,8],[2,7],[2,8],[3,8],[4,6],[4,7],[4,8]],"points":5},{"colour":"green","cells":[[2,2],[2,3]],"points":0},{"colour":"blue","cells":[[2,4],[3,1],[3,2],[3,3],[3,4],[4,2]],"points":5},{"colour":"blue","cells":[[3,6],[3,7]],"points":0},{"colour":"orange","cells":[[4,0],[5,0]],"points":0},{"colour":"green","cells":[[4,1],[5,1]],"points":0},{"colour":"pink","cells":[[4,3],[5,2],[5,3],[6,3],[7,2],[7,3]],"points":5},{"colour":"green","cells":[[5,4],[6,4],[6,5],[6,6],[7,5]],"points":5},{"colour":"blue","cells":[[5,5],[5,6],[5,7],[5,8],[6,7],[7,7]],"points":5},{"colour":"green","cells":[[6,0],[7,0]],"points":0},{"colour":"orange","cells":[[6,1],[7,1],[8,0],[8,1],[8,2]],"points":5},{"colour":"blue","cells":[[6,2]],"points":-1},{"colour":"pink","cells":[[6,8],[7,8],[8,7],[8,8]],"points":3},{"colour":"blue","cells":[[7,4]],"points":-1},{"colour":"orange","cells":[[7,6],[8,6]],"points":0},{"colour":"green","cells":[[8,3],[8,4]],"points":0},{"colour":"blue","cells":[[8,5]],"points":-1}],"holds":[[{"hold":1,"colour":"blue","value":8,"points":8},{"hold":2,"colour":"orange","value":13,"points":26},{"hold":3,"colour":"pink","value":18,"points":54}],[{"hold":1,"colour":"orange","value":13,"points":13},{"hold":2,"colour":"pink","value":18,"points":36},{"hold":3,"colour":"blue","value":8,"points":24}]]}}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',1,'{"version":1,"type":"table_created","at":"2027-01-17T08:00:00.000Z","format":1,"game":"victory","options":{"pace":"live","turn_seconds":60,"bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]}},"commitment":"04e0a2aa304b5a09f039ac05d4d1be41e0c41548b14f723d4052ff6542ad4811","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',2,'{"version":2,"type":"seat_taken","at":"2027-01-17T08:00:00.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',3,'{"version":3,"type":"seat_taken","at":"2027-01-17T08:00:00.000Z","seat":1,"bot":"easy","player":null,"nonce":null}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',4,'{"version":4,"type":"game_started","at":"2027-01-17T08:00:00.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',5,'{"version":5,"type":"cards_dealt","at":"2027-01-17T08:00:00.000Z","dealer":1,"hands":[["blue-7","green-2","green-11","orange-7","purple-6","yellow-8","victory"],["blue-1","blue-4","blue-6","purple-4","purple-10","red-4","yellow-10"]]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',6,'{"version":6,"type":"card_played","at":"2027-01-17T08:01:00.000Z","seat":0,"card":"green-11","by":"deadline"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',7,'{"version":7,"type":"card_played","at":"2027-01-17T08:01:00.000Z","seat":1,"card":"blue-1","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',8,'{"version":8,"type":"trick_won","at":"2027-01-17T08:01:00.000Z","seat":0,"cards":[{"seat":0,"card":"green-11"},{"seat":1,"card":"blue-1"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',9,'{"version":9,"type":"pawn_moved","at":"2027-01-17T08:01:00.000Z","seat":0,"from_square":0,"to_square":1}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',10,'{"version":10,"type":"colour_placed","at":"2027-01-17T08:02:00.000Z","seat":0,"colour":"yellow","by":"deadline"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',11,'{"version":11,"type":"card_played","at":"2027-01-17T08:02:00.000Z","seat":0,"card":"yellow-8","by":"deadline"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',12,'{"version":12,"type":"card_played","at":"2027-01-17T08:02:00.000Z","seat":1,"card":"yellow-10","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',13,'{"version":13,"type":"trick_won","at":"2027-01-17T08:02:00.000Z","seat":1,"cards":[{"seat":0,"card":"yellow-8"},{"seat":1,"card":"yellow-10"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',14,'{"version":14,"type":"pawn_moved","at":"2027-01-17T08:02:00.000Z","seat":1,"from_square":0,"to_square":2}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',15,'{"version":15,"type":"colour_placed","at":"2027-01-17T08:02:00.000Z","seat":1,"colour":"purple","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',16,'{"version":16,"type":"card_played","at":"2027-01-17T08:02:00.000Z","seat":1,"card":"purple-10","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',17,'{"version":17,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"victory","by":"deadline"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',18,'{"version":18,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":1,"card":"purple-10"},{"seat":0,"card":"victory"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',19,'{"version":19,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":1,"to_square":3}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',20,'{"version":20,"type":"stand_in_started","at":"2027-01-17T08:03:00.000Z","seat":0,"reason":"missed"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',21,'{"version":21,"type":"colour_placed","at":"2027-01-17T08:03:00.000Z","seat":0,"colour":"blue","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',22,'{"version":22,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"blue-7","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',23,'{"version":23,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"blue-4","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',24,'{"version":24,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":0,"card":"blue-7"},{"seat":1,"card":"blue-4"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',25,'{"version":25,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":3,"to_square":4}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',26,'{"version":26,"type":"colour_placed","at":"2027-01-17T08:03:00.000Z","seat":0,"colour":"orange","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',27,'{"version":27,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"orange-7","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',28,'{"version":28,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"blue-6","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',29,'{"version":29,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":0,"card":"orange-7"},{"seat":1,"card":"blue-6"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',30,'{"version":30,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":4,"to_square":5}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',31,'{"version":31,"type":"colour_placed","at":"2027-01-17T08:03:00.000Z","seat":0,"colour":"green","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',32,'{"version":32,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"green-2","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',33,'{"version":33,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"red-4","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',34,'{"version":34,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":0,"card":"green-2"},{"seat":1,"card":"red-4"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',35,'{"version":35,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":5,"to_square":6}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',36,'{"version":36,"type":"colour_placed","at":"2027-01-17T08:03:00.000Z","seat":0,"colour":"red","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',37,'{"version":37,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"purple-6","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',38,'{"version":38,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"purple-4","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',39,'{"version":39,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":0,"card":"purple-6"},{"seat":1,"card":"purple-4"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',40,'{"version":40,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":6,"to_square":7}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',41,'{"version":41,"type":"cards_dealt","at":"2027-01-17T08:03:00.000Z","dealer":0,"hands":[["blue-6","green-4","orange-1","purple-1","purple-5","yellow-5","yellow-6"],["blue-10","green-8","purple-3","red-11","yellow-1","victory","victory"]]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',42,'{"version":42,"type":"colours_swapped","at":"2027-01-17T08:03:00.000Z","seat":0,"colours":["red","yellow"],"by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',43,'{"version":43,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"victory","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',44,'{"version":44,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"purple-1","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',45,'{"version":45,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":1,"cards":[{"seat":1,"card":"victory"},{"seat":0,"card":"purple-1"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',46,'{"version":46,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":1,"from_square":2,"to_square":3}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',47,'{"version":47,"type":"colours_swapped","at":"2027-01-17T08:03:00.000Z","seat":1,"colours":["green","red"],"by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',48,'{"version":48,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"victory","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',49,'{"version":49,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"green-4","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',50,'{"version":50,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":1,"cards":[{"seat":1,"card":"victory"},{"seat":0,"card":"green-4"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',51,'{"version":51,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":1,"from_square":3,"to_square":4}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',52,'{"version":52,"type":"colours_swapped","at":"2027-01-17T08:03:00.000Z","seat":1,"colours":["blue","red"],"by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',53,'{"version":53,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"red-11","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',54,'{"version":54,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"orange-1","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',55,'{"version":55,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":1,"card":"red-11"},{"seat":0,"card":"orange-1"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',56,'{"version":56,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":7,"to_square":8}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',57,'{"version":57,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"yellow-6","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',58,'{"version":58,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"yellow-1","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',59,'{"version":59,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":0,"card":"yellow-6"},{"seat":1,"card":"yellow-1"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',60,'{"version":60,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":8,"to_square":9}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',61,'{"version":61,"type":"colours_swapped","at":"2027-01-17T08:03:00.000Z","seat":0,"colours":["orange","purple"],"by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',62,'{"version":62,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"yellow-5","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',63,'{"version":63,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"blue-10","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',64,'{"version":64,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":0,"card":"yellow-5"},{"seat":1,"card":"blue-10"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',65,'{"version":65,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":9,"to_square":10}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',66,'{"version":66,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"blue-6","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',67,'{"version":67,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"green-8","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',68,'{"version":68,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":0,"card":"blue-6"},{"seat":1,"card":"green-8"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',69,'{"version":69,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":10,"to_square":11}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',70,'{"version":70,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":0,"card":"purple-5","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',71,'{"version":71,"type":"card_played","at":"2027-01-17T08:03:00.000Z","seat":1,"card":"purple-3","by":"bot"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',72,'{"version":72,"type":"trick_won","at":"2027-01-17T08:03:00.000Z","seat":0,"cards":[{"seat":0,"card":"purple-5"},{"seat":1,"card":"purple-3"}]}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',73,'{"version":73,"type":"pawn_moved","at":"2027-01-17T08:03:00.000Z","seat":0,"from_square":11,"to_square":12}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',74,'{"version":74,"type":"play_ended","at":"2027-01-17T08:03:00.000Z"}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',75,'{"version":75,"type":"game_scored","at":"2027-01-17T08:03:00.000Z","result":{"game":"victory","winners":[0],"scores":[12,4],"tricks":[11,3],"deals":2}}');
INSERT INTO "events" VALUES('qmn3alm5swyitgupdq4mmdyk',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:00.000Z","format":1,"game":"victory","options":{"pace":"live","turn_seconds":60,"bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]}},"commitment":"2613ef8b2d13d3f19e6ac559e93806768d59a06f395e364886033ce97ba46da5","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('qmn3alm5swyitgupdq4mmdyk',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('qmn3alm5swyitgupdq4mmdyk',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":1,"bot":"easy","player":null,"nonce":null}');
INSERT INTO "events" VALUES('e6n7nmxle4u674t5druzpvn4',76,'{"version":76,"type":"rematch_made","at":"2027-01-18T08:00:00.000Z","table_id":"qmn3alm5swyitgupdq4mmdyk"}');
INSERT INTO "events" VALUES('5lkiro26vcd3hv6gizyv4nze',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:00.000Z","format":1,"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"e101eb617a54dec172c3f824b832102b867ef4f5801222f658a1c3f24a77ed23","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('5lkiro26vcd3hv6gizyv4nze',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('5lkiro26vcd3hv6gizyv4nze',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('5lkiro26vcd3hv6gizyv4nze',4,'{"version":4,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":2,"bot":"hard","player":null,"nonce":null}');
INSERT INTO "events" VALUES('25tbopxeiq3ubkclmkwdq5hr',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:00.000Z","format":1,"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"14f908a63f21764a9955b1c00a4e7cd0ad9432a2e750f9d307f6f8fd24c6a5d9","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('25tbopxeiq3ubkclmkwdq5hr',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('25tbopxeiq3ubkclmkwdq5hr',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":1,"bot":"easy","player":null,"nonce":null}');
INSERT INTO "events" VALUES('25tbopxeiq3ubkclmkwdq5hr',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:00.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('25tbopxeiq3ubkclmkwdq5hr',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:00.000Z","layout":["blue","green-orange","rosette-1","red-yellow","purple-red","green-red","orange-red","blue-purple","green-purple","yellow","rosette-4","purple","green-yellow","orange-yellow","rosette-2","blue-orange","blue-yellow","purple-yellow","blue-red","orange","orange-purple","rosette-3","rosette-5","red","green","blue-green"]}');
INSERT INTO "events" VALUES('25tbopxeiq3ubkclmkwdq5hr',6,'{"version":6,"type":"stand_in_started","at":"2027-01-18T08:00:00.000Z","seat":0,"reason":"left"}');
INSERT INTO "events" VALUES('25tbopxeiq3ubkclmkwdq5hr',7,'{"version":7,"type":"table_abandoned","at":"2027-01-18T08:00:00.000Z","reason":"left"}');
INSERT INTO "events" VALUES('wtjiallvlniqyhjdkwxa6y2p',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:00.000Z","format":1,"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"38b06d2d9cee73b25ca97c01020f8333d60382871dbde4f59b9d56b5a751e709","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('wtjiallvlniqyhjdkwxa6y2p',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('wtjiallvlniqyhjdkwxa6y2p',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('wtjiallvlniqyhjdkwxa6y2p',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:00.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('wtjiallvlniqyhjdkwxa6y2p',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:00.000Z","layout":["red","green-orange","purple-yellow","blue-yellow","rosette-4","orange","orange-purple","blue-orange","purple","green-yellow","blue-red","blue-purple","green","rosette-5","orange-red","rosette-3","yellow","blue","green-purple","rosette-1","orange-yellow","purple-red","rosette-2","blue-green","red-yellow","green-red"]}');
INSERT INTO "events" VALUES('djuvcytvpvz63jyyevg6frda',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:00.000Z","format":1,"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"110c48ee72ebac42b7ce5723c8aab9a5b1469f14628a30c8011e62ab83785815","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('djuvcytvpvz63jyyevg6frda',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('djuvcytvpvz63jyyevg6frda',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('djuvcytvpvz63jyyevg6frda',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:00.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('djuvcytvpvz63jyyevg6frda',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:00.000Z","layout":["green-yellow","red-yellow","rosette-2","blue-purple","blue-orange","rosette-4","green-red","blue","rosette-5","purple","rosette-1","orange-purple","yellow","blue-red","green","purple-red","blue-green","orange-yellow","rosette-3","purple-yellow","red","green-purple","orange","blue-yellow","orange-red","green-orange"]}');
INSERT INTO "events" VALUES('djuvcytvpvz63jyyevg6frda',6,'{"version":6,"type":"dice_rolled","at":"2027-01-18T08:00:00.000Z","seat":0,"round":1,"dice":["red","green"],"reveal_at":"2027-01-18T08:00:00.800Z","by":"player"}');
INSERT INTO "events" VALUES('lsyeowlr4kki3ynvqringjvs',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:00.000Z","format":1,"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"40aba76dcbef53745455879c294a4c6230eeea4a68cc64b075bede89ec2ccf1c","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('lsyeowlr4kki3ynvqringjvs',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('lsyeowlr4kki3ynvqringjvs',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:00.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('lsyeowlr4kki3ynvqringjvs',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:00.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('lsyeowlr4kki3ynvqringjvs',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:00.000Z","layout":["purple","purple-yellow","blue-green","rosette-4","yellow","green-yellow","green","red","blue","orange-purple","blue-yellow","purple-red","orange-yellow","blue-red","green-orange","blue-purple","green-purple","blue-orange","orange","red-yellow","rosette-5","green-red","rosette-1","orange-red","rosette-3","rosette-2"]}');
INSERT INTO "events" VALUES('lsyeowlr4kki3ynvqringjvs',6,'{"version":6,"type":"dice_rolled","at":"2027-01-18T08:00:00.000Z","seat":0,"round":1,"dice":["orange","yellow"],"reveal_at":"2027-01-18T08:00:00.800Z","by":"player"}');
INSERT INTO "events" VALUES('lsyeowlr4kki3ynvqringjvs',7,'{"version":7,"type":"tile_grabbed","at":"2027-01-18T08:00:00.800Z","seat":0,"round":1,"tile":"orange-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:00.800Z","format":1,"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"290e74549ec5480ffe34a516a5dfc2dfa239fdcf9ddd7ee3ae5f96d2b4424251","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:00.800Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:00.800Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:00.800Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:00.800Z","layout":["rosette-5","rosette-3","green-purple","rosette-1","blue-purple","orange-yellow","rosette-4","red-yellow","green-orange","blue","green-yellow","blue-yellow","orange","blue-green","purple","rosette-2","purple-red","blue-orange","yellow","purple-yellow","green-red","orange-red","green","blue-red","orange-purple","red"]}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',6,'{"version":6,"type":"dice_rolled","at":"2027-01-18T08:00:00.800Z","seat":0,"round":1,"dice":["green","red"],"reveal_at":"2027-01-18T08:00:01.600Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',7,'{"version":7,"type":"tile_grabbed","at":"2027-01-18T08:00:01.600Z","seat":0,"round":1,"tile":"green-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',8,'{"version":8,"type":"tile_grabbed","at":"2027-01-18T08:00:01.600Z","seat":1,"round":1,"tile":"green-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',9,'{"version":9,"type":"round_settled","at":"2027-01-18T08:00:01.600Z","round":1,"dice":["green","red"],"target":"green-red","winner":0,"grabs":[{"seat":0,"tile":"green-red","ms":0},{"seat":1,"tile":"green-red","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',10,'{"version":10,"type":"dice_rolled","at":"2027-01-18T08:00:01.600Z","seat":0,"round":2,"dice":["green","orange"],"reveal_at":"2027-01-18T08:00:02.400Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',11,'{"version":11,"type":"tile_grabbed","at":"2027-01-18T08:00:02.400Z","seat":0,"round":2,"tile":"green-orange","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',12,'{"version":12,"type":"tile_grabbed","at":"2027-01-18T08:00:02.400Z","seat":1,"round":2,"tile":"green-orange","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',13,'{"version":13,"type":"round_settled","at":"2027-01-18T08:00:02.400Z","round":2,"dice":["green","orange"],"target":"green-orange","winner":0,"grabs":[{"seat":0,"tile":"green-orange","ms":0},{"seat":1,"tile":"green-orange","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',14,'{"version":14,"type":"dice_rolled","at":"2027-01-18T08:00:02.400Z","seat":0,"round":3,"dice":["purple","purple"],"reveal_at":"2027-01-18T08:00:03.200Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',15,'{"version":15,"type":"tile_grabbed","at":"2027-01-18T08:00:03.200Z","seat":0,"round":3,"tile":"purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',16,'{"version":16,"type":"tile_grabbed","at":"2027-01-18T08:00:03.200Z","seat":1,"round":3,"tile":"purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',17,'{"version":17,"type":"round_settled","at":"2027-01-18T08:00:03.200Z","round":3,"dice":["purple","purple"],"target":"purple","winner":0,"grabs":[{"seat":0,"tile":"purple","ms":0},{"seat":1,"tile":"purple","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',18,'{"version":18,"type":"dice_rolled","at":"2027-01-18T08:00:03.200Z","seat":0,"round":4,"dice":["yellow","red"],"reveal_at":"2027-01-18T08:00:04.000Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',19,'{"version":19,"type":"tile_grabbed","at":"2027-01-18T08:00:04.000Z","seat":0,"round":4,"tile":"red-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',20,'{"version":20,"type":"tile_grabbed","at":"2027-01-18T08:00:04.000Z","seat":1,"round":4,"tile":"red-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',21,'{"version":21,"type":"round_settled","at":"2027-01-18T08:00:04.000Z","round":4,"dice":["yellow","red"],"target":"red-yellow","winner":0,"grabs":[{"seat":0,"tile":"red-yellow","ms":0},{"seat":1,"tile":"red-yellow","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',22,'{"version":22,"type":"dice_rolled","at":"2027-01-18T08:00:04.000Z","seat":0,"round":5,"dice":["blue","blue"],"reveal_at":"2027-01-18T08:00:04.800Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',23,'{"version":23,"type":"tile_grabbed","at":"2027-01-18T08:00:04.800Z","seat":0,"round":5,"tile":"blue","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',24,'{"version":24,"type":"tile_grabbed","at":"2027-01-18T08:00:04.800Z","seat":1,"round":5,"tile":"blue","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',25,'{"version":25,"type":"round_settled","at":"2027-01-18T08:00:04.800Z","round":5,"dice":["blue","blue"],"target":"blue","winner":0,"grabs":[{"seat":0,"tile":"blue","ms":0},{"seat":1,"tile":"blue","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',26,'{"version":26,"type":"dice_rolled","at":"2027-01-18T08:00:04.800Z","seat":0,"round":6,"dice":["purple","green"],"reveal_at":"2027-01-18T08:00:05.600Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',27,'{"version":27,"type":"tile_grabbed","at":"2027-01-18T08:00:05.600Z","seat":0,"round":6,"tile":"green-purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',28,'{"version":28,"type":"tile_grabbed","at":"2027-01-18T08:00:05.600Z","seat":1,"round":6,"tile":"green-purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',29,'{"version":29,"type":"round_settled","at":"2027-01-18T08:00:05.600Z","round":6,"dice":["purple","green"],"target":"green-purple","winner":0,"grabs":[{"seat":0,"tile":"green-purple","ms":0},{"seat":1,"tile":"green-purple","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',30,'{"version":30,"type":"dice_rolled","at":"2027-01-18T08:00:05.600Z","seat":0,"round":7,"dice":["red","yellow"],"reveal_at":"2027-01-18T08:00:06.400Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',31,'{"version":31,"type":"tile_grabbed","at":"2027-01-18T08:00:06.400Z","seat":0,"round":7,"tile":"rosette-1","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',32,'{"version":32,"type":"tile_grabbed","at":"2027-01-18T08:00:06.400Z","seat":1,"round":7,"tile":"rosette-1","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',33,'{"version":33,"type":"round_settled","at":"2027-01-18T08:00:06.400Z","round":7,"dice":["red","yellow"],"target":"rosette-1","winner":0,"grabs":[{"seat":0,"tile":"rosette-1","ms":0},{"seat":1,"tile":"rosette-1","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',34,'{"version":34,"type":"dice_rolled","at":"2027-01-18T08:00:06.400Z","seat":0,"round":8,"dice":["red","blue"],"reveal_at":"2027-01-18T08:00:07.200Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',35,'{"version":35,"type":"tile_grabbed","at":"2027-01-18T08:00:07.200Z","seat":0,"round":8,"tile":"blue-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',36,'{"version":36,"type":"tile_grabbed","at":"2027-01-18T08:00:07.200Z","seat":1,"round":8,"tile":"blue-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',37,'{"version":37,"type":"round_settled","at":"2027-01-18T08:00:07.200Z","round":8,"dice":["red","blue"],"target":"blue-red","winner":0,"grabs":[{"seat":0,"tile":"blue-red","ms":0},{"seat":1,"tile":"blue-red","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',38,'{"version":38,"type":"dice_rolled","at":"2027-01-18T08:00:07.200Z","seat":0,"round":9,"dice":["blue","blue"],"reveal_at":"2027-01-18T08:00:08.000Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',39,'{"version":39,"type":"tile_grabbed","at":"2027-01-18T08:00:08.000Z","seat":0,"round":9,"tile":"rosette-2","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',40,'{"version":40,"type":"tile_grabbed","at":"2027-01-18T08:00:08.000Z","seat":1,"round":9,"tile":"rosette-2","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',41,'{"version":41,"type":"round_settled","at":"2027-01-18T08:00:08.000Z","round":9,"dice":["blue","blue"],"target":"rosette-2","winner":0,"grabs":[{"seat":0,"tile":"rosette-2","ms":0},{"seat":1,"tile":"rosette-2","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',42,'{"version":42,"type":"dice_rolled","at":"2027-01-18T08:00:08.000Z","seat":0,"round":10,"dice":["blue","yellow"],"reveal_at":"2027-01-18T08:00:08.800Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',43,'{"version":43,"type":"tile_grabbed","at":"2027-01-18T08:00:08.800Z","seat":0,"round":10,"tile":"blue-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',44,'{"version":44,"type":"tile_grabbed","at":"2027-01-18T08:00:08.800Z","seat":1,"round":10,"tile":"blue-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',45,'{"version":45,"type":"round_settled","at":"2027-01-18T08:00:08.800Z","round":10,"dice":["blue","yellow"],"target":"blue-yellow","winner":0,"grabs":[{"seat":0,"tile":"blue-yellow","ms":0},{"seat":1,"tile":"blue-yellow","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',46,'{"version":46,"type":"dice_rolled","at":"2027-01-18T08:00:08.800Z","seat":0,"round":11,"dice":["blue","red"],"reveal_at":"2027-01-18T08:00:09.600Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',47,'{"version":47,"type":"tile_grabbed","at":"2027-01-18T08:00:09.600Z","seat":0,"round":11,"tile":"rosette-3","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',48,'{"version":48,"type":"tile_grabbed","at":"2027-01-18T08:00:09.600Z","seat":1,"round":11,"tile":"rosette-3","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',49,'{"version":49,"type":"round_settled","at":"2027-01-18T08:00:09.600Z","round":11,"dice":["blue","red"],"target":"rosette-3","winner":0,"grabs":[{"seat":0,"tile":"rosette-3","ms":0},{"seat":1,"tile":"rosette-3","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',50,'{"version":50,"type":"dice_rolled","at":"2027-01-18T08:00:09.600Z","seat":0,"round":12,"dice":["purple","orange"],"reveal_at":"2027-01-18T08:00:10.400Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',51,'{"version":51,"type":"tile_grabbed","at":"2027-01-18T08:00:10.400Z","seat":0,"round":12,"tile":"orange-purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',52,'{"version":52,"type":"tile_grabbed","at":"2027-01-18T08:00:10.400Z","seat":1,"round":12,"tile":"orange-purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',53,'{"version":53,"type":"round_settled","at":"2027-01-18T08:00:10.400Z","round":12,"dice":["purple","orange"],"target":"orange-purple","winner":0,"grabs":[{"seat":0,"tile":"orange-purple","ms":0},{"seat":1,"tile":"orange-purple","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',54,'{"version":54,"type":"dice_rolled","at":"2027-01-18T08:00:10.400Z","seat":0,"round":13,"dice":["orange","green"],"reveal_at":"2027-01-18T08:00:11.200Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',55,'{"version":55,"type":"tile_grabbed","at":"2027-01-18T08:00:11.200Z","seat":0,"round":13,"tile":"rosette-4","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',56,'{"version":56,"type":"tile_grabbed","at":"2027-01-18T08:00:11.200Z","seat":1,"round":13,"tile":"rosette-4","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',57,'{"version":57,"type":"round_settled","at":"2027-01-18T08:00:11.200Z","round":13,"dice":["orange","green"],"target":"rosette-4","winner":0,"grabs":[{"seat":0,"tile":"rosette-4","ms":0},{"seat":1,"tile":"rosette-4","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',58,'{"version":58,"type":"dice_rolled","at":"2027-01-18T08:00:11.200Z","seat":0,"round":14,"dice":["red","blue"],"reveal_at":"2027-01-18T08:00:12.000Z","by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',59,'{"version":59,"type":"tile_grabbed","at":"2027-01-18T08:00:12.000Z","seat":0,"round":14,"tile":"rosette-5","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',60,'{"version":60,"type":"tile_grabbed","at":"2027-01-18T08:00:12.000Z","seat":1,"round":14,"tile":"rosette-5","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',61,'{"version":61,"type":"round_settled","at":"2027-01-18T08:00:12.000Z","round":14,"dice":["red","blue"],"target":"rosette-5","winner":0,"grabs":[{"seat":0,"tile":"rosette-5","ms":0},{"seat":1,"tile":"rosette-5","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('dfzhfpkrbqooyh5ey6a3t2bn',62,'{"version":62,"type":"play_ended","at":"2027-01-18T08:00:12.000Z"}');
INSERT INTO "events" VALUES('bwywdbodgtblcnyx3fnma2lh',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"8e607c53da656419ebce2f51064b941d68d082bcb8554b9fe3bfc687cfe84fc6","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('bwywdbodgtblcnyx3fnma2lh',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('bwywdbodgtblcnyx3fnma2lh',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('bwywdbodgtblcnyx3fnma2lh',4,'{"version":4,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":2,"bot":"hard","player":null,"nonce":null}');
INSERT INTO "events" VALUES('ezvjjxxuoupxyhcarrtionkf',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"1b20de31b8f9d406b14136d708452b164239f025f567cf28d9372677017a9e6e","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('ezvjjxxuoupxyhcarrtionkf',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('ezvjjxxuoupxyhcarrtionkf',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":"easy","player":null,"nonce":null}');
INSERT INTO "events" VALUES('ezvjjxxuoupxyhcarrtionkf',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('ezvjjxxuoupxyhcarrtionkf',5,'{"version":5,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":6,"tiles":["blue","green","orange","pink","pink","pink"]}');
INSERT INTO "events" VALUES('ezvjjxxuoupxyhcarrtionkf',6,'{"version":6,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":6,"tiles":["blue","orange","orange","orange","pink","pink"]}');
INSERT INTO "events" VALUES('ezvjjxxuoupxyhcarrtionkf',7,'{"version":7,"type":"stand_in_started","at":"2027-01-18T08:00:12.000Z","seat":0,"reason":"left"}');
INSERT INTO "events" VALUES('ezvjjxxuoupxyhcarrtionkf',8,'{"version":8,"type":"table_abandoned","at":"2027-01-18T08:00:12.000Z","reason":"left"}');
INSERT INTO "events" VALUES('ywnajecnshb2yzfvdgwn6ops',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"29278a3ca1d5071624be0033c97825e113ea77d49676b3ca9b0b7c8e6b2fcf39","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('ywnajecnshb2yzfvdgwn6ops',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('ywnajecnshb2yzfvdgwn6ops',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('ywnajecnshb2yzfvdgwn6ops',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('ywnajecnshb2yzfvdgwn6ops',5,'{"version":5,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":6,"tiles":["blue","blue","green","green","orange","pink"]}');
INSERT INTO "events" VALUES('ywnajecnshb2yzfvdgwn6ops',6,'{"version":6,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":6,"tiles":["blue","orange","orange","orange","pink","pink"]}');
INSERT INTO "events" VALUES('2wzrk2ermu5c6aeelml2nzz5',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"2564835eaf0a65df05821524275e7c1901296a435c5d4f458324428d3abc508e","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('2wzrk2ermu5c6aeelml2nzz5',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('2wzrk2ermu5c6aeelml2nzz5',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('2wzrk2ermu5c6aeelml2nzz5',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('2wzrk2ermu5c6aeelml2nzz5',5,'{"version":5,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":6,"tiles":["green","orange","orange","orange","orange","pink"]}');
INSERT INTO "events" VALUES('2wzrk2ermu5c6aeelml2nzz5',6,'{"version":6,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":6,"tiles":["blue","orange","orange","pink","pink","pink"]}');
INSERT INTO "events" VALUES('2wzrk2ermu5c6aeelml2nzz5',7,'{"version":7,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"top","line":4,"cell":[3,4],"by":"player"}');
INSERT INTO "events" VALUES('2wzrk2ermu5c6aeelml2nzz5',8,'{"version":8,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"d8695c1fbf8c7b5243ea4ce92db9bb7176eb990740ebed577b8f61744dbd3698","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',5,'{"version":5,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":6,"tiles":["blue","blue","green","orange","orange","orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',6,'{"version":6,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":6,"tiles":["blue","blue","green","green","orange","orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',7,'{"version":7,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"top","line":4,"cell":[3,4],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',8,'{"version":8,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',9,'{"version":9,"type":"figure_claimed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","hold":1,"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',10,'{"version":10,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","side":"top","line":4,"cell":[2,4],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',11,'{"version":11,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',12,'{"version":12,"type":"figure_claimed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","hold":2,"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',13,'{"version":13,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"top","line":4,"cell":[1,4],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',14,'{"version":14,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',15,'{"version":15,"type":"figure_claimed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","hold":2,"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',16,'{"version":16,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","side":"top","line":4,"cell":[0,4],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',17,'{"version":17,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',18,'{"version":18,"type":"figure_claimed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","hold":1,"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',19,'{"version":19,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":4,"cell":[5,4],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',20,'{"version":20,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',21,'{"version":21,"type":"figure_claimed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","hold":3,"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',22,'{"version":22,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","side":"bottom","line":4,"cell":[6,4],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',23,'{"version":23,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',24,'{"version":24,"type":"figure_claimed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","hold":3,"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',25,'{"version":25,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"bottom","line":4,"cell":[7,4],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',26,'{"version":26,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',27,'{"version":27,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","side":"bottom","line":4,"cell":[8,4],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',28,'{"version":28,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',29,'{"version":29,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"left","line":0,"cell":[0,3],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',30,'{"version":30,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',31,'{"version":31,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":3,"cell":[1,3],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',32,'{"version":32,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',33,'{"version":33,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":3,"cell":[2,3],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',34,'{"version":34,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',35,'{"version":35,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":3,"cell":[3,3],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',36,'{"version":36,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',37,'{"version":37,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":3,"cell":[4,3],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',38,'{"version":38,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',39,'{"version":39,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","side":"bottom","line":3,"cell":[5,3],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',40,'{"version":40,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',41,'{"version":41,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","side":"bottom","line":3,"cell":[6,3],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',42,'{"version":42,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',43,'{"version":43,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":3,"cell":[7,3],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',44,'{"version":44,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',45,'{"version":45,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","side":"bottom","line":3,"cell":[8,3],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',46,'{"version":46,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',47,'{"version":47,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"left","line":0,"cell":[0,2],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',48,'{"version":48,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',49,'{"version":49,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":2,"cell":[1,2],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',50,'{"version":50,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',51,'{"version":51,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":2,"cell":[2,2],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',52,'{"version":52,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',53,'{"version":53,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"bottom","line":2,"cell":[3,2],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',54,'{"version":54,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',55,'{"version":55,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":2,"cell":[4,2],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',56,'{"version":56,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',57,'{"version":57,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"bottom","line":2,"cell":[5,2],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',58,'{"version":58,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',59,'{"version":59,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":2,"cell":[6,2],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',60,'{"version":60,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',61,'{"version":61,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","side":"bottom","line":2,"cell":[7,2],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',62,'{"version":62,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',63,'{"version":63,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","side":"bottom","line":2,"cell":[8,2],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',64,'{"version":64,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',65,'{"version":65,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"left","line":0,"cell":[0,1],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',66,'{"version":66,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',67,'{"version":67,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","side":"bottom","line":1,"cell":[1,1],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',68,'{"version":68,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',69,'{"version":69,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":1,"cell":[2,1],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',70,'{"version":70,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',71,'{"version":71,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":1,"cell":[3,1],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',72,'{"version":72,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',73,'{"version":73,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":1,"cell":[4,1],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',74,'{"version":74,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',75,'{"version":75,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","side":"bottom","line":1,"cell":[5,1],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',76,'{"version":76,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',77,'{"version":77,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","side":"bottom","line":1,"cell":[6,1],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',78,'{"version":78,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',79,'{"version":79,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":1,"cell":[7,1],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',80,'{"version":80,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',81,'{"version":81,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":1,"cell":[8,1],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',82,'{"version":82,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',83,'{"version":83,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","side":"left","line":0,"cell":[0,0],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',84,'{"version":84,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',85,'{"version":85,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"bottom","line":0,"cell":[1,0],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',86,'{"version":86,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',87,'{"version":87,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","side":"bottom","line":0,"cell":[2,0],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',88,'{"version":88,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',89,'{"version":89,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"bottom","line":0,"cell":[3,0],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',90,'{"version":90,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',91,'{"version":91,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":0,"cell":[4,0],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',92,'{"version":92,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',93,'{"version":93,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","side":"bottom","line":0,"cell":[5,0],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',94,'{"version":94,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',95,'{"version":95,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","side":"bottom","line":0,"cell":[6,0],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',96,'{"version":96,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',97,'{"version":97,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","side":"bottom","line":0,"cell":[7,0],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',98,'{"version":98,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',99,'{"version":99,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","side":"bottom","line":0,"cell":[8,0],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',100,'{"version":100,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',101,'{"version":101,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"pink","side":"right","line":0,"cell":[0,5],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',102,'{"version":102,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',103,'{"version":103,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":5,"cell":[1,5],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',104,'{"version":104,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',105,'{"version":105,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":5,"cell":[2,5],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',106,'{"version":106,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',107,'{"version":107,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","side":"bottom","line":5,"cell":[3,5],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',108,'{"version":108,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',109,'{"version":109,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"bottom","line":5,"cell":[4,5],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',110,'{"version":110,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',111,'{"version":111,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":5,"cell":[5,5],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',112,'{"version":112,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',113,'{"version":113,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","side":"bottom","line":5,"cell":[6,5],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',114,'{"version":114,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',115,'{"version":115,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":5,"cell":[7,5],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',116,'{"version":116,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',117,'{"version":117,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"bottom","line":5,"cell":[8,5],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',118,'{"version":118,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',119,'{"version":119,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","side":"right","line":0,"cell":[0,6],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',120,'{"version":120,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',121,'{"version":121,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"pink","side":"bottom","line":6,"cell":[1,6],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',122,'{"version":122,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',123,'{"version":123,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","side":"bottom","line":6,"cell":[2,6],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',124,'{"version":124,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',125,'{"version":125,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"pink","side":"bottom","line":6,"cell":[3,6],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',126,'{"version":126,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',127,'{"version":127,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":6,"cell":[4,6],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',128,'{"version":128,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',129,'{"version":129,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":6,"cell":[5,6],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',130,'{"version":130,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',131,'{"version":131,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":6,"cell":[6,6],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',132,'{"version":132,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',133,'{"version":133,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"green","side":"bottom","line":6,"cell":[7,6],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',134,'{"version":134,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',135,'{"version":135,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":6,"cell":[8,6],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',136,'{"version":136,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',137,'{"version":137,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","side":"right","line":0,"cell":[0,7],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',138,'{"version":138,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',139,'{"version":139,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","side":"bottom","line":7,"cell":[1,7],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',140,'{"version":140,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',141,'{"version":141,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","side":"bottom","line":7,"cell":[2,7],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',142,'{"version":142,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',143,'{"version":143,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","side":"bottom","line":7,"cell":[3,7],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',144,'{"version":144,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["orange"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',145,'{"version":145,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","side":"bottom","line":7,"cell":[4,7],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',146,'{"version":146,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":0,"count":1,"tiles":["pink"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',147,'{"version":147,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","side":"bottom","line":7,"cell":[5,7],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',148,'{"version":148,"type":"tiles_drawn","at":"2027-01-18T08:00:12.000Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',149,'{"version":149,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"pink","side":"bottom","line":7,"cell":[6,7],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',150,'{"version":150,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","side":"bottom","line":7,"cell":[7,7],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',151,'{"version":151,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"pink","side":"bottom","line":7,"cell":[8,7],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',152,'{"version":152,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"right","line":0,"cell":[0,8],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',153,'{"version":153,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"pink","side":"bottom","line":8,"cell":[1,8],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',154,'{"version":154,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":8,"cell":[2,8],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',155,'{"version":155,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"pink","side":"bottom","line":8,"cell":[3,8],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',156,'{"version":156,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":8,"cell":[4,8],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',157,'{"version":157,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"pink","side":"bottom","line":8,"cell":[5,8],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',158,'{"version":158,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":8,"cell":[6,8],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',159,'{"version":159,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"pink","side":"bottom","line":8,"cell":[7,8],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',160,'{"version":160,"type":"tile_slid","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"pink","side":"bottom","line":8,"cell":[8,8],"by":"player"}');
INSERT INTO "events" VALUES('557hw7ocb7tg3ffrtig3do5y',161,'{"version":161,"type":"play_ended","at":"2027-01-18T08:00:12.000Z"}');
INSERT INTO "events" VALUES('eilw7qfhfmmqjtozl3kq5dna',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"873e5b7508babe6c8c6ee340a70c39636fba0d99f0fafad39471ada682b60f89","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('eilw7qfhfmmqjtozl3kq5dna',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('eilw7qfhfmmqjtozl3kq5dna',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('eilw7qfhfmmqjtozl3kq5dna',4,'{"version":4,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":2,"bot":"hard","player":null,"nonce":null}');
INSERT INTO "events" VALUES('inhdi67welcwsks4njvlojq2',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null,"track":{"goal":28,"victory_squares":[3,6,9,12,15,18,21,24]}},"commitment":"f553b7505fc60c022e51c076f22b3b71439c875ca44ffb0eabf7ae164c1c277b","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('inhdi67welcwsks4njvlojq2',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('inhdi67welcwsks4njvlojq2',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":"easy","player":null,"nonce":null}');
INSERT INTO "events" VALUES('inhdi67welcwsks4njvlojq2',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('inhdi67welcwsks4njvlojq2',5,'{"version":5,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":1,"hands":[["blue-2","green-4","orange-5","orange-9","purple-1","purple-6","yellow-11"],["blue-5","green-1","green-11","purple-11","red-9","yellow-2","victory"]]}');
INSERT INTO "events" VALUES('inhdi67welcwsks4njvlojq2',6,'{"version":6,"type":"stand_in_started","at":"2027-01-18T08:00:12.000Z","seat":0,"reason":"left"}');
INSERT INTO "events" VALUES('inhdi67welcwsks4njvlojq2',7,'{"version":7,"type":"table_abandoned","at":"2027-01-18T08:00:12.000Z","reason":"left"}');
INSERT INTO "events" VALUES('u5w2p7cj2ctom2xv6qydwmwx',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"b17f3dae0a532bce442ed4c5e51c65444825d329c901de9726311bd5d88c6727","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('u5w2p7cj2ctom2xv6qydwmwx',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('u5w2p7cj2ctom2xv6qydwmwx',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('u5w2p7cj2ctom2xv6qydwmwx',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('u5w2p7cj2ctom2xv6qydwmwx',5,'{"version":5,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":1,"hands":[["green-7","orange-10","orange-11","purple-10","red-2","red-6","red-9"],["orange-5","orange-8","red-3","yellow-1","yellow-3","victory","victory"]]}');
INSERT INTO "events" VALUES('hsusrbzbot6vzhfo7embslq5',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"153685ad983eb925332c998d949d914944fed5012897207aa598de687b38f84e","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('hsusrbzbot6vzhfo7embslq5',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('hsusrbzbot6vzhfo7embslq5',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('hsusrbzbot6vzhfo7embslq5',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('hsusrbzbot6vzhfo7embslq5',5,'{"version":5,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":1,"hands":[["blue-2","orange-1","purple-5","purple-7","purple-8","yellow-6","yellow-8"],["blue-5","green-7","orange-6","orange-9","orange-10","purple-1","red-2"]]}');
INSERT INTO "events" VALUES('hsusrbzbot6vzhfo7embslq5',6,'{"version":6,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-2","by":"player"}');
INSERT INTO "events" VALUES('hsusrbzbot6vzhfo7embslq5',7,'{"version":7,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"blue-5","by":"player"}');
INSERT INTO "events" VALUES('hsusrbzbot6vzhfo7embslq5',8,'{"version":8,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"blue-2"},{"seat":1,"card":"blue-5"}]}');
INSERT INTO "events" VALUES('hsusrbzbot6vzhfo7embslq5',9,'{"version":9,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":0,"to_square":1}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"dbefd405cbd123205bb2d6e10485f39fca5bb5ab42e3ac23d3ed6f39d32817f2","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',5,'{"version":5,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":1,"hands":[["blue-7","orange-6","orange-10","red-8","yellow-4","yellow-5","victory"],["blue-1","orange-11","red-1","red-9","yellow-3","yellow-7","victory"]]}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',6,'{"version":6,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-7","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',7,'{"version":7,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"blue-1","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',8,'{"version":8,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"blue-7"},{"seat":1,"card":"blue-1"}]}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',9,'{"version":9,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":0,"to_square":1}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',10,'{"version":10,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"blue","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',11,'{"version":11,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"orange-6","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',12,'{"version":12,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-11","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',13,'{"version":13,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"orange-6"},{"seat":1,"card":"orange-11"}]}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',14,'{"version":14,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":0,"to_square":2}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',15,'{"version":15,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',16,'{"version":16,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"red-1","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',17,'{"version":17,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"red-8","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',18,'{"version":18,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"red-1"},{"seat":0,"card":"red-8"}]}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',19,'{"version":19,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":1,"to_square":3}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',20,'{"version":20,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',21,'{"version":21,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"orange-10","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',22,'{"version":22,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"red-9","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',23,'{"version":23,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"orange-10"},{"seat":1,"card":"red-9"}]}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',24,'{"version":24,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":3,"to_square":4}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',25,'{"version":25,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"purple","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',26,'{"version":26,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"yellow-4","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',27,'{"version":27,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"yellow-3","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',28,'{"version":28,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"yellow-4"},{"seat":1,"card":"yellow-3"}]}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',29,'{"version":29,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":4,"to_square":5}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',30,'{"version":30,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"red","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',31,'{"version":31,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"yellow-5","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',32,'{"version":32,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"yellow-7","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',33,'{"version":33,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"yellow-5"},{"seat":1,"card":"yellow-7"}]}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',34,'{"version":34,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":2,"to_square":3}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',35,'{"version":35,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"yellow","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',36,'{"version":36,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"victory","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',37,'{"version":37,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"victory","by":"player"}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',38,'{"version":38,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"victory"},{"seat":0,"card":"victory"}]}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',39,'{"version":39,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":5,"to_square":6}');
INSERT INTO "events" VALUES('pucg6f6ihl5qwwn53azhu7nb',40,'{"version":40,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":0,"hands":[["green-4","purple-6","purple-10","red-6","red-9","red-10","victory"],["blue-7","green-10","orange-1","orange-4","orange-5","orange-7","orange-10"]]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"9df74f14c44d9e645f6ec26edafe2f21e14b9310f03719e0692fa21c64f4d41c","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',5,'{"version":5,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":1,"hands":[["blue-1","blue-9","green-9","orange-3","purple-5","red-7","red-11"],["blue-6","blue-10","green-7","orange-4","orange-8","red-10","yellow-5"]]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',6,'{"version":6,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-1","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',7,'{"version":7,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"blue-6","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',8,'{"version":8,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"blue-1"},{"seat":1,"card":"blue-6"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',9,'{"version":9,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":0,"to_square":1}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',10,'{"version":10,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',11,'{"version":11,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"blue-10","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',12,'{"version":12,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-9","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',13,'{"version":13,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"blue-10"},{"seat":0,"card":"blue-9"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',14,'{"version":14,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":1,"to_square":2}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',15,'{"version":15,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',16,'{"version":16,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"green-7","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',17,'{"version":17,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"green-9","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',18,'{"version":18,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"green-7"},{"seat":0,"card":"green-9"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',19,'{"version":19,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":0,"to_square":1}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',20,'{"version":20,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"orange","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',21,'{"version":21,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"orange-3","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',22,'{"version":22,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-4","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',23,'{"version":23,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"orange-3"},{"seat":1,"card":"orange-4"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',24,'{"version":24,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":2,"to_square":3}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',25,'{"version":25,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"purple","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',26,'{"version":26,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-8","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',27,'{"version":27,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"purple-5","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',28,'{"version":28,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"orange-8"},{"seat":0,"card":"purple-5"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',29,'{"version":29,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":1,"to_square":2}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',30,'{"version":30,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"red","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',31,'{"version":31,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"red-7","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',32,'{"version":32,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"red-10","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',33,'{"version":33,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"red-7"},{"seat":1,"card":"red-10"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',34,'{"version":34,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":3,"to_square":4}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',35,'{"version":35,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"yellow","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',36,'{"version":36,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"yellow-5","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',37,'{"version":37,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"red-11","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',38,'{"version":38,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"yellow-5"},{"seat":0,"card":"red-11"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',39,'{"version":39,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":4,"to_square":5}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',40,'{"version":40,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":0,"hands":[["blue-2","green-7","orange-4","purple-5","red-1","yellow-3","yellow-10"],["green-8","orange-2","orange-3","red-7","red-8","red-10","yellow-8"]]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',41,'{"version":41,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":1,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',42,'{"version":42,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"green-8","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',43,'{"version":43,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"green-7","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',44,'{"version":44,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"green-8"},{"seat":0,"card":"green-7"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',45,'{"version":45,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":5,"to_square":6}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',46,'{"version":46,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":1,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',47,'{"version":47,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-2","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',48,'{"version":48,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"orange-4","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',49,'{"version":49,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"orange-2"},{"seat":0,"card":"orange-4"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',50,'{"version":50,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":2,"to_square":3}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',51,'{"version":51,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',52,'{"version":52,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-2","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',53,'{"version":53,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-3","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',54,'{"version":54,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"blue-2"},{"seat":1,"card":"orange-3"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',55,'{"version":55,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":6,"to_square":7}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',56,'{"version":56,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":1,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',57,'{"version":57,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"red-7","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',58,'{"version":58,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"red-1","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',59,'{"version":59,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"red-7"},{"seat":0,"card":"red-1"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',60,'{"version":60,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":7,"to_square":8}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',61,'{"version":61,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"red-8","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',62,'{"version":62,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"purple-5","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',63,'{"version":63,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"red-8"},{"seat":0,"card":"purple-5"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',64,'{"version":64,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":8,"to_square":9}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',65,'{"version":65,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":1,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',66,'{"version":66,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"red-10","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',67,'{"version":67,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"yellow-3","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',68,'{"version":68,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"red-10"},{"seat":0,"card":"yellow-3"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',69,'{"version":69,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":3,"to_square":4}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',70,'{"version":70,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',71,'{"version":71,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"yellow-10","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',72,'{"version":72,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"yellow-8","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',73,'{"version":73,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"yellow-10"},{"seat":1,"card":"yellow-8"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',74,'{"version":74,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":4,"to_square":5}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',75,'{"version":75,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":1,"hands":[["blue-3","blue-5","green-7","green-11","purple-6","yellow-5","yellow-8"],["green-6","purple-4","red-4","red-5","red-7","red-9","victory"]]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',76,'{"version":76,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',77,'{"version":77,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-3","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',78,'{"version":78,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"green-6","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',79,'{"version":79,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"blue-3"},{"seat":1,"card":"green-6"}]}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',80,'{"version":80,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":5,"to_square":6}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',81,'{"version":81,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',82,'{"version":82,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-5","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',83,'{"version":83,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"purple-4","by":"player"}');
INSERT INTO "events" VALUES('dbat2d2vzd7mdmqayghjgkpu',84,'{"version":84,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"blue-5"},{"seat":1,"card":"purple-4"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"4531afbffb999815537a6257c9df9dea44d090fcf3725765e0209f6d1c20fe17","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',5,'{"version":5,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":1,"hands":[["blue-5","blue-8","green-2","orange-3","purple-1","red-10","victory"],["blue-6","blue-11","green-10","orange-7","orange-10","purple-9","red-8"]]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',6,'{"version":6,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-5","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',7,'{"version":7,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"blue-6","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',8,'{"version":8,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"blue-5"},{"seat":1,"card":"blue-6"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',9,'{"version":9,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":0,"to_square":1}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',10,'{"version":10,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"blue","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',11,'{"version":11,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"blue-11","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',12,'{"version":12,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-8","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',13,'{"version":13,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"blue-11"},{"seat":0,"card":"blue-8"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',14,'{"version":14,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":1,"to_square":2}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',15,'{"version":15,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"green","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',16,'{"version":16,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"green-10","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',17,'{"version":17,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"green-2","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',18,'{"version":18,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"green-10"},{"seat":0,"card":"green-2"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',19,'{"version":19,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":2,"to_square":3}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',20,'{"version":20,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"orange","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',21,'{"version":21,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-7","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',22,'{"version":22,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"orange-3","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',23,'{"version":23,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"orange-7"},{"seat":0,"card":"orange-3"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',24,'{"version":24,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":3,"to_square":4}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',25,'{"version":25,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":1,"colour":"purple","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',26,'{"version":26,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-10","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',27,'{"version":27,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"purple-1","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',28,'{"version":28,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"orange-10"},{"seat":0,"card":"purple-1"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',29,'{"version":29,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":0,"to_square":1}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',30,'{"version":30,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"red","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',31,'{"version":31,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"red-10","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',32,'{"version":32,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"red-8","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',33,'{"version":33,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"red-10"},{"seat":1,"card":"red-8"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',34,'{"version":34,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":1,"to_square":2}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',35,'{"version":35,"type":"colour_placed","at":"2027-01-18T08:00:12.000Z","seat":0,"colour":"yellow","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',36,'{"version":36,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"victory","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',37,'{"version":37,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"purple-9","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',38,'{"version":38,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"victory"},{"seat":1,"card":"purple-9"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',39,'{"version":39,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":2,"to_square":3}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',40,'{"version":40,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":0,"hands":[["blue-4","blue-7","green-8","purple-5","red-2","red-3","yellow-8"],["blue-9","green-11","orange-8","purple-7","purple-10","purple-11","victory"]]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',41,'{"version":41,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',42,'{"version":42,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"blue-9","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',43,'{"version":43,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-4","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',44,'{"version":44,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"blue-9"},{"seat":0,"card":"blue-4"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',45,'{"version":45,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":4,"to_square":5}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',46,'{"version":46,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":1,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',47,'{"version":47,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"green-11","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',48,'{"version":48,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"green-8","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',49,'{"version":49,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"green-11"},{"seat":0,"card":"green-8"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',50,'{"version":50,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":5,"to_square":6}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',51,'{"version":51,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":1,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',52,'{"version":52,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-8","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',53,'{"version":53,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-7","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',54,'{"version":54,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"orange-8"},{"seat":0,"card":"blue-7"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',55,'{"version":55,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":6,"to_square":7}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',56,'{"version":56,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":1,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',57,'{"version":57,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"purple-7","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',58,'{"version":58,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"purple-5","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',59,'{"version":59,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"purple-7"},{"seat":0,"card":"purple-5"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',60,'{"version":60,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":7,"to_square":8}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',61,'{"version":61,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"purple-10","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',62,'{"version":62,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"red-2","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',63,'{"version":63,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"purple-10"},{"seat":0,"card":"red-2"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',64,'{"version":64,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":3,"to_square":4}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',65,'{"version":65,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',66,'{"version":66,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"red-3","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',67,'{"version":67,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"purple-11","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',68,'{"version":68,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"red-3"},{"seat":1,"card":"purple-11"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',69,'{"version":69,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":4,"to_square":5}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',70,'{"version":70,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',71,'{"version":71,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"yellow-8","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',72,'{"version":72,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"victory","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',73,'{"version":73,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"yellow-8"},{"seat":1,"card":"victory"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',74,'{"version":74,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":8,"to_square":9}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',75,'{"version":75,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":1,"hands":[["blue-2","blue-5","green-4","orange-11","purple-11","yellow-8","victory"],["blue-3","green-7","green-11","orange-2","orange-5","red-1","red-10"]]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',76,'{"version":76,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":1,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',77,'{"version":77,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-2","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',78,'{"version":78,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"blue-3","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',79,'{"version":79,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":0,"card":"blue-2"},{"seat":1,"card":"blue-3"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',80,'{"version":80,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":9,"to_square":10}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',81,'{"version":81,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"green-7","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',82,'{"version":82,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"green-4","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',83,'{"version":83,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":1,"cards":[{"seat":1,"card":"green-7"},{"seat":0,"card":"green-4"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',84,'{"version":84,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":1,"from_square":10,"to_square":11}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',85,'{"version":85,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"green-11","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',86,'{"version":86,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-5","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',87,'{"version":87,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"green-11"},{"seat":0,"card":"blue-5"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',88,'{"version":88,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":5,"to_square":6}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',89,'{"version":89,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',90,'{"version":90,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"orange-11","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',91,'{"version":91,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-2","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',92,'{"version":92,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"orange-11"},{"seat":1,"card":"orange-2"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',93,'{"version":93,"type":"advance_chosen","at":"2027-01-18T08:00:12.000Z","seat":0,"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',94,'{"version":94,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":6,"to_square":7}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',95,'{"version":95,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',96,'{"version":96,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"purple-11","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',97,'{"version":97,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"orange-5","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',98,'{"version":98,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"purple-11"},{"seat":1,"card":"orange-5"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',99,'{"version":99,"type":"advance_chosen","at":"2027-01-18T08:00:12.000Z","seat":0,"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',100,'{"version":100,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":7,"to_square":8}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',101,'{"version":101,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"yellow-8","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',102,'{"version":102,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"red-1","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',103,'{"version":103,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"yellow-8"},{"seat":1,"card":"red-1"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',104,'{"version":104,"type":"advance_chosen","at":"2027-01-18T08:00:12.000Z","seat":0,"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',105,'{"version":105,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":8,"to_square":9}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',106,'{"version":106,"type":"colours_swapped","at":"2027-01-18T08:00:12.000Z","seat":0,"colours":["blue","green"],"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',107,'{"version":107,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"victory","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',108,'{"version":108,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"red-10","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',109,'{"version":109,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":0,"card":"victory"},{"seat":1,"card":"red-10"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',110,'{"version":110,"type":"advance_chosen","at":"2027-01-18T08:00:12.000Z","seat":0,"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',111,'{"version":111,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":9,"to_square":10}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',112,'{"version":112,"type":"cards_dealt","at":"2027-01-18T08:00:12.000Z","dealer":0,"hands":[["blue-5","orange-6","orange-10","purple-1","red-10","yellow-9","victory"],["blue-2","blue-6","blue-7","green-4","green-7","orange-7","yellow-1"]]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',113,'{"version":113,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":1,"card":"blue-2","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',114,'{"version":114,"type":"card_played","at":"2027-01-18T08:00:12.000Z","seat":0,"card":"blue-5","by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',115,'{"version":115,"type":"trick_won","at":"2027-01-18T08:00:12.000Z","seat":0,"cards":[{"seat":1,"card":"blue-2"},{"seat":0,"card":"blue-5"}]}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',116,'{"version":116,"type":"advance_chosen","at":"2027-01-18T08:00:12.000Z","seat":0,"by":"player"}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',117,'{"version":117,"type":"pawn_moved","at":"2027-01-18T08:00:12.000Z","seat":0,"from_square":10,"to_square":12}');
INSERT INTO "events" VALUES('jojgdj4yxb3qee62isd6t3st',118,'{"version":118,"type":"play_ended","at":"2027-01-18T08:00:12.000Z"}');
INSERT INTO "events" VALUES('5xd42yjompiruihq5ycorgte',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"3bcba70fbaf462eed3411ecdc202f96498ccc1878ba30e017a6303fddedf4a01","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('5xd42yjompiruihq5ycorgte',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('5xd42yjompiruihq5ycorgte',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('5xd42yjompiruihq5ycorgte',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('5xd42yjompiruihq5ycorgte',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:12.000Z","layout":["rosette-3","yellow","orange-red","rosette-5","purple","red","blue-red","blue-green","rosette-4","blue","green-red","green-orange","orange","rosette-1","orange-purple","green","orange-yellow","purple-red","purple-yellow","blue-orange","rosette-2","blue-purple","green-purple","green-yellow","blue-yellow","red-yellow"]}');
INSERT INTO "events" VALUES('5xd42yjompiruihq5ycorgte',6,'{"version":6,"type":"dice_hidden","at":"2027-01-18T08:00:12.000Z","round":1,"dice":["blue","purple"]}');
INSERT INTO "events" VALUES('2ob35s7gpsyvociwbg7o4coy',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"bf82c2f1bae338074fd7ab12299f642f1a4a48a81ffe4a133c484084fdcccdaf","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('2ob35s7gpsyvociwbg7o4coy',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('2ob35s7gpsyvociwbg7o4coy',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('2ob35s7gpsyvociwbg7o4coy',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('2ob35s7gpsyvociwbg7o4coy',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:12.000Z","layout":["orange","purple-yellow","rosette-4","red-yellow","rosette-5","purple","blue-orange","purple-red","green-yellow","orange-yellow","blue-purple","orange-purple","green-red","blue","rosette-2","blue-green","blue-yellow","orange-red","rosette-3","red","blue-red","green-purple","yellow","green","green-orange","rosette-1"]}');
INSERT INTO "events" VALUES('2ob35s7gpsyvociwbg7o4coy',6,'{"version":6,"type":"dice_hidden","at":"2027-01-18T08:00:12.000Z","round":1,"dice":["green","purple"]}');
INSERT INTO "events" VALUES('2ob35s7gpsyvociwbg7o4coy',7,'{"version":7,"type":"dice_seen","at":"2027-01-18T08:00:12.000Z","seat":0,"round":1,"dice":["green","purple"],"reveal_at":"2027-01-18T08:00:12.800Z","by":"player"}');
INSERT INTO "events" VALUES('f7zwxyawup2zvlzk2gjgt2w5',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.000Z","format":1,"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"175124f296fb8467f3283c358ab37dd4ff3b0e9ab2c2f60db4457008090ab180","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('f7zwxyawup2zvlzk2gjgt2w5',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('f7zwxyawup2zvlzk2gjgt2w5',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.000Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('f7zwxyawup2zvlzk2gjgt2w5',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.000Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('f7zwxyawup2zvlzk2gjgt2w5',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:12.000Z","layout":["green-yellow","green-orange","orange","rosette-4","orange-purple","orange-yellow","red","blue-yellow","orange-red","blue-red","purple-yellow","green-red","rosette-3","rosette-1","green-purple","blue","green","yellow","red-yellow","rosette-5","purple","purple-red","blue-green","rosette-2","blue-orange","blue-purple"]}');
INSERT INTO "events" VALUES('f7zwxyawup2zvlzk2gjgt2w5',6,'{"version":6,"type":"dice_hidden","at":"2027-01-18T08:00:12.000Z","round":1,"dice":["green","green"]}');
INSERT INTO "events" VALUES('f7zwxyawup2zvlzk2gjgt2w5',7,'{"version":7,"type":"dice_seen","at":"2027-01-18T08:00:12.000Z","seat":0,"round":1,"dice":["green","green"],"reveal_at":"2027-01-18T08:00:12.800Z","by":"player"}');
INSERT INTO "events" VALUES('f7zwxyawup2zvlzk2gjgt2w5',8,'{"version":8,"type":"tile_grabbed","at":"2027-01-18T08:00:12.800Z","seat":0,"round":1,"tile":"green","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:12.800Z","format":1,"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"7aa16ba12e238646fbfc84503349bc1e0f02830df01cfff9feffc66918848538","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:12.800Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:12.800Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:12.800Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:12.800Z","layout":["rosette-4","green-yellow","red","blue","green-purple","blue-orange","blue-yellow","orange","rosette-1","orange-red","rosette-5","blue-purple","green","purple-yellow","orange-purple","orange-yellow","rosette-2","purple-red","green-red","green-orange","blue-green","yellow","blue-red","rosette-3","red-yellow","purple"]}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',6,'{"version":6,"type":"dice_hidden","at":"2027-01-18T08:00:12.800Z","round":1,"dice":["red","blue"]}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',7,'{"version":7,"type":"dice_seen","at":"2027-01-18T08:00:12.800Z","seat":0,"round":1,"dice":["red","blue"],"reveal_at":"2027-01-18T08:00:13.600Z","by":"player"}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',8,'{"version":8,"type":"tile_grabbed","at":"2027-01-18T08:00:13.600Z","seat":0,"round":1,"tile":"blue-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',9,'{"version":9,"type":"dice_seen","at":"2027-01-18T08:00:13.600Z","seat":1,"round":1,"dice":["red","blue"],"reveal_at":"2027-01-18T08:00:14.400Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:13.600Z","format":1,"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"895e18298664c20148d1abf2e90ea31665b802f174bfe1b9243dd3d5d3a77c3d","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:13.600Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:13.600Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:13.600Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',5,'{"version":5,"type":"tiles_laid","at":"2027-01-18T08:00:13.600Z","layout":["blue-green","purple-yellow","blue-red","orange","red-yellow","purple-red","green-yellow","rosette-3","rosette-4","green-red","orange-yellow","blue","blue-orange","rosette-5","red","green","rosette-1","rosette-2","yellow","blue-yellow","orange-red","purple","green-purple","blue-purple","orange-purple","green-orange"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',6,'{"version":6,"type":"dice_hidden","at":"2027-01-18T08:00:13.600Z","round":1,"dice":["blue","purple"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',7,'{"version":7,"type":"dice_seen","at":"2027-01-18T08:00:13.600Z","seat":0,"round":1,"dice":["blue","purple"],"reveal_at":"2027-01-18T08:00:14.400Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',8,'{"version":8,"type":"tile_grabbed","at":"2027-01-18T08:00:14.400Z","seat":0,"round":1,"tile":"blue-purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',9,'{"version":9,"type":"dice_seen","at":"2027-01-18T08:00:14.400Z","seat":1,"round":1,"dice":["blue","purple"],"reveal_at":"2027-01-18T08:00:15.200Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',10,'{"version":10,"type":"tile_grabbed","at":"2027-01-18T08:00:15.200Z","seat":1,"round":1,"tile":"blue-purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',11,'{"version":11,"type":"round_settled","at":"2027-01-18T08:00:15.200Z","round":1,"dice":["blue","purple"],"target":"blue-purple","winner":0,"grabs":[{"seat":0,"tile":"blue-purple","ms":0},{"seat":1,"tile":"blue-purple","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',12,'{"version":12,"type":"dice_hidden","at":"2027-01-18T08:00:15.200Z","round":2,"dice":["blue","blue"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',13,'{"version":13,"type":"dice_seen","at":"2027-01-18T08:00:15.200Z","seat":0,"round":2,"dice":["blue","blue"],"reveal_at":"2027-01-18T08:00:16.000Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',14,'{"version":14,"type":"tile_grabbed","at":"2027-01-18T08:00:16.000Z","seat":0,"round":2,"tile":"blue","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',15,'{"version":15,"type":"dice_seen","at":"2027-01-18T08:00:16.000Z","seat":1,"round":2,"dice":["blue","blue"],"reveal_at":"2027-01-18T08:00:16.800Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',16,'{"version":16,"type":"tile_grabbed","at":"2027-01-18T08:00:16.800Z","seat":1,"round":2,"tile":"blue","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',17,'{"version":17,"type":"round_settled","at":"2027-01-18T08:00:16.800Z","round":2,"dice":["blue","blue"],"target":"blue","winner":0,"grabs":[{"seat":0,"tile":"blue","ms":0},{"seat":1,"tile":"blue","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',18,'{"version":18,"type":"dice_hidden","at":"2027-01-18T08:00:16.800Z","round":3,"dice":["yellow","orange"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',19,'{"version":19,"type":"dice_seen","at":"2027-01-18T08:00:16.800Z","seat":0,"round":3,"dice":["yellow","orange"],"reveal_at":"2027-01-18T08:00:17.600Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',20,'{"version":20,"type":"tile_grabbed","at":"2027-01-18T08:00:17.600Z","seat":0,"round":3,"tile":"orange-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',21,'{"version":21,"type":"dice_seen","at":"2027-01-18T08:00:17.600Z","seat":1,"round":3,"dice":["yellow","orange"],"reveal_at":"2027-01-18T08:00:18.400Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',22,'{"version":22,"type":"tile_grabbed","at":"2027-01-18T08:00:18.400Z","seat":1,"round":3,"tile":"orange-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',23,'{"version":23,"type":"round_settled","at":"2027-01-18T08:00:18.400Z","round":3,"dice":["yellow","orange"],"target":"orange-yellow","winner":0,"grabs":[{"seat":0,"tile":"orange-yellow","ms":0},{"seat":1,"tile":"orange-yellow","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',24,'{"version":24,"type":"dice_hidden","at":"2027-01-18T08:00:18.400Z","round":4,"dice":["purple","purple"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',25,'{"version":25,"type":"dice_seen","at":"2027-01-18T08:00:18.400Z","seat":0,"round":4,"dice":["purple","purple"],"reveal_at":"2027-01-18T08:00:19.200Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',26,'{"version":26,"type":"tile_grabbed","at":"2027-01-18T08:00:19.200Z","seat":0,"round":4,"tile":"purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',27,'{"version":27,"type":"dice_seen","at":"2027-01-18T08:00:19.200Z","seat":1,"round":4,"dice":["purple","purple"],"reveal_at":"2027-01-18T08:00:20.000Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',28,'{"version":28,"type":"tile_grabbed","at":"2027-01-18T08:00:20.000Z","seat":1,"round":4,"tile":"purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',29,'{"version":29,"type":"round_settled","at":"2027-01-18T08:00:20.000Z","round":4,"dice":["purple","purple"],"target":"purple","winner":0,"grabs":[{"seat":0,"tile":"purple","ms":0},{"seat":1,"tile":"purple","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',30,'{"version":30,"type":"dice_hidden","at":"2027-01-18T08:00:20.000Z","round":5,"dice":["green","yellow"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',31,'{"version":31,"type":"dice_seen","at":"2027-01-18T08:00:20.000Z","seat":0,"round":5,"dice":["green","yellow"],"reveal_at":"2027-01-18T08:00:20.800Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',32,'{"version":32,"type":"tile_grabbed","at":"2027-01-18T08:00:20.800Z","seat":0,"round":5,"tile":"green-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',33,'{"version":33,"type":"dice_seen","at":"2027-01-18T08:00:20.800Z","seat":1,"round":5,"dice":["green","yellow"],"reveal_at":"2027-01-18T08:00:21.600Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',34,'{"version":34,"type":"tile_grabbed","at":"2027-01-18T08:00:21.600Z","seat":1,"round":5,"tile":"green-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',35,'{"version":35,"type":"round_settled","at":"2027-01-18T08:00:21.600Z","round":5,"dice":["green","yellow"],"target":"green-yellow","winner":0,"grabs":[{"seat":0,"tile":"green-yellow","ms":0},{"seat":1,"tile":"green-yellow","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',36,'{"version":36,"type":"dice_hidden","at":"2027-01-18T08:00:21.600Z","round":6,"dice":["purple","red"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',37,'{"version":37,"type":"dice_seen","at":"2027-01-18T08:00:21.600Z","seat":0,"round":6,"dice":["purple","red"],"reveal_at":"2027-01-18T08:00:22.400Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',38,'{"version":38,"type":"tile_grabbed","at":"2027-01-18T08:00:22.400Z","seat":0,"round":6,"tile":"purple-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',39,'{"version":39,"type":"dice_seen","at":"2027-01-18T08:00:22.400Z","seat":1,"round":6,"dice":["purple","red"],"reveal_at":"2027-01-18T08:00:23.200Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',40,'{"version":40,"type":"tile_grabbed","at":"2027-01-18T08:00:23.200Z","seat":1,"round":6,"tile":"purple-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',41,'{"version":41,"type":"round_settled","at":"2027-01-18T08:00:23.200Z","round":6,"dice":["purple","red"],"target":"purple-red","winner":0,"grabs":[{"seat":0,"tile":"purple-red","ms":0},{"seat":1,"tile":"purple-red","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',42,'{"version":42,"type":"dice_hidden","at":"2027-01-18T08:00:23.200Z","round":7,"dice":["red","orange"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',43,'{"version":43,"type":"dice_seen","at":"2027-01-18T08:00:23.200Z","seat":0,"round":7,"dice":["red","orange"],"reveal_at":"2027-01-18T08:00:24.000Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',44,'{"version":44,"type":"tile_grabbed","at":"2027-01-18T08:00:24.000Z","seat":0,"round":7,"tile":"orange-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',45,'{"version":45,"type":"dice_seen","at":"2027-01-18T08:00:24.000Z","seat":1,"round":7,"dice":["red","orange"],"reveal_at":"2027-01-18T08:00:24.800Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',46,'{"version":46,"type":"tile_grabbed","at":"2027-01-18T08:00:24.800Z","seat":1,"round":7,"tile":"orange-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',47,'{"version":47,"type":"round_settled","at":"2027-01-18T08:00:24.800Z","round":7,"dice":["red","orange"],"target":"orange-red","winner":0,"grabs":[{"seat":0,"tile":"orange-red","ms":0},{"seat":1,"tile":"orange-red","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',48,'{"version":48,"type":"dice_hidden","at":"2027-01-18T08:00:24.800Z","round":8,"dice":["blue","blue"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',49,'{"version":49,"type":"dice_seen","at":"2027-01-18T08:00:24.800Z","seat":0,"round":8,"dice":["blue","blue"],"reveal_at":"2027-01-18T08:00:25.600Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',50,'{"version":50,"type":"tile_grabbed","at":"2027-01-18T08:00:25.600Z","seat":0,"round":8,"tile":"rosette-1","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',51,'{"version":51,"type":"dice_seen","at":"2027-01-18T08:00:25.600Z","seat":1,"round":8,"dice":["blue","blue"],"reveal_at":"2027-01-18T08:00:26.400Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',52,'{"version":52,"type":"tile_grabbed","at":"2027-01-18T08:00:26.400Z","seat":1,"round":8,"tile":"rosette-1","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',53,'{"version":53,"type":"round_settled","at":"2027-01-18T08:00:26.400Z","round":8,"dice":["blue","blue"],"target":"rosette-1","winner":0,"grabs":[{"seat":0,"tile":"rosette-1","ms":0},{"seat":1,"tile":"rosette-1","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',54,'{"version":54,"type":"dice_hidden","at":"2027-01-18T08:00:26.400Z","round":9,"dice":["yellow","green"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',55,'{"version":55,"type":"dice_seen","at":"2027-01-18T08:00:26.400Z","seat":0,"round":9,"dice":["yellow","green"],"reveal_at":"2027-01-18T08:00:27.200Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',56,'{"version":56,"type":"tile_grabbed","at":"2027-01-18T08:00:27.200Z","seat":0,"round":9,"tile":"rosette-2","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',57,'{"version":57,"type":"dice_seen","at":"2027-01-18T08:00:27.200Z","seat":1,"round":9,"dice":["yellow","green"],"reveal_at":"2027-01-18T08:00:28.000Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',58,'{"version":58,"type":"tile_grabbed","at":"2027-01-18T08:00:28.000Z","seat":1,"round":9,"tile":"rosette-2","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',59,'{"version":59,"type":"round_settled","at":"2027-01-18T08:00:28.000Z","round":9,"dice":["yellow","green"],"target":"rosette-2","winner":0,"grabs":[{"seat":0,"tile":"rosette-2","ms":0},{"seat":1,"tile":"rosette-2","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',60,'{"version":60,"type":"dice_hidden","at":"2027-01-18T08:00:28.000Z","round":10,"dice":["purple","yellow"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',61,'{"version":61,"type":"dice_seen","at":"2027-01-18T08:00:28.000Z","seat":0,"round":10,"dice":["purple","yellow"],"reveal_at":"2027-01-18T08:00:28.800Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',62,'{"version":62,"type":"tile_grabbed","at":"2027-01-18T08:00:28.800Z","seat":0,"round":10,"tile":"purple-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',63,'{"version":63,"type":"dice_seen","at":"2027-01-18T08:00:28.800Z","seat":1,"round":10,"dice":["purple","yellow"],"reveal_at":"2027-01-18T08:00:29.600Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',64,'{"version":64,"type":"tile_grabbed","at":"2027-01-18T08:00:29.600Z","seat":1,"round":10,"tile":"purple-yellow","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',65,'{"version":65,"type":"round_settled","at":"2027-01-18T08:00:29.600Z","round":10,"dice":["purple","yellow"],"target":"purple-yellow","winner":0,"grabs":[{"seat":0,"tile":"purple-yellow","ms":0},{"seat":1,"tile":"purple-yellow","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',66,'{"version":66,"type":"dice_hidden","at":"2027-01-18T08:00:29.600Z","round":11,"dice":["blue","green"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',67,'{"version":67,"type":"dice_seen","at":"2027-01-18T08:00:29.600Z","seat":0,"round":11,"dice":["blue","green"],"reveal_at":"2027-01-18T08:00:30.400Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',68,'{"version":68,"type":"tile_grabbed","at":"2027-01-18T08:00:30.400Z","seat":0,"round":11,"tile":"blue-green","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',69,'{"version":69,"type":"dice_seen","at":"2027-01-18T08:00:30.400Z","seat":1,"round":11,"dice":["blue","green"],"reveal_at":"2027-01-18T08:00:31.200Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',70,'{"version":70,"type":"tile_grabbed","at":"2027-01-18T08:00:31.200Z","seat":1,"round":11,"tile":"blue-green","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',71,'{"version":71,"type":"round_settled","at":"2027-01-18T08:00:31.200Z","round":11,"dice":["blue","green"],"target":"blue-green","winner":0,"grabs":[{"seat":0,"tile":"blue-green","ms":0},{"seat":1,"tile":"blue-green","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',72,'{"version":72,"type":"dice_hidden","at":"2027-01-18T08:00:31.200Z","round":12,"dice":["purple","green"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',73,'{"version":73,"type":"dice_seen","at":"2027-01-18T08:00:31.200Z","seat":0,"round":12,"dice":["purple","green"],"reveal_at":"2027-01-18T08:00:32.000Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',74,'{"version":74,"type":"tile_grabbed","at":"2027-01-18T08:00:32.000Z","seat":0,"round":12,"tile":"green-purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',75,'{"version":75,"type":"dice_seen","at":"2027-01-18T08:00:32.000Z","seat":1,"round":12,"dice":["purple","green"],"reveal_at":"2027-01-18T08:00:32.800Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',76,'{"version":76,"type":"tile_grabbed","at":"2027-01-18T08:00:32.800Z","seat":1,"round":12,"tile":"green-purple","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',77,'{"version":77,"type":"round_settled","at":"2027-01-18T08:00:32.800Z","round":12,"dice":["purple","green"],"target":"green-purple","winner":0,"grabs":[{"seat":0,"tile":"green-purple","ms":0},{"seat":1,"tile":"green-purple","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',78,'{"version":78,"type":"dice_hidden","at":"2027-01-18T08:00:32.800Z","round":13,"dice":["yellow","purple"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',79,'{"version":79,"type":"dice_seen","at":"2027-01-18T08:00:32.800Z","seat":0,"round":13,"dice":["yellow","purple"],"reveal_at":"2027-01-18T08:00:33.600Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',80,'{"version":80,"type":"tile_grabbed","at":"2027-01-18T08:00:33.600Z","seat":0,"round":13,"tile":"rosette-3","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',81,'{"version":81,"type":"dice_seen","at":"2027-01-18T08:00:33.600Z","seat":1,"round":13,"dice":["yellow","purple"],"reveal_at":"2027-01-18T08:00:34.400Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',82,'{"version":82,"type":"tile_grabbed","at":"2027-01-18T08:00:34.400Z","seat":1,"round":13,"tile":"rosette-3","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',83,'{"version":83,"type":"round_settled","at":"2027-01-18T08:00:34.400Z","round":13,"dice":["yellow","purple"],"target":"rosette-3","winner":0,"grabs":[{"seat":0,"tile":"rosette-3","ms":0},{"seat":1,"tile":"rosette-3","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',84,'{"version":84,"type":"dice_hidden","at":"2027-01-18T08:00:34.400Z","round":14,"dice":["orange","blue"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',85,'{"version":85,"type":"dice_seen","at":"2027-01-18T08:00:34.400Z","seat":0,"round":14,"dice":["orange","blue"],"reveal_at":"2027-01-18T08:00:35.200Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',86,'{"version":86,"type":"tile_grabbed","at":"2027-01-18T08:00:35.200Z","seat":0,"round":14,"tile":"blue-orange","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',87,'{"version":87,"type":"dice_seen","at":"2027-01-18T08:00:35.200Z","seat":1,"round":14,"dice":["orange","blue"],"reveal_at":"2027-01-18T08:00:36.000Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',88,'{"version":88,"type":"tile_grabbed","at":"2027-01-18T08:00:36.000Z","seat":1,"round":14,"tile":"blue-orange","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',89,'{"version":89,"type":"round_settled","at":"2027-01-18T08:00:36.000Z","round":14,"dice":["orange","blue"],"target":"blue-orange","winner":0,"grabs":[{"seat":0,"tile":"blue-orange","ms":0},{"seat":1,"tile":"blue-orange","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',90,'{"version":90,"type":"dice_hidden","at":"2027-01-18T08:00:36.000Z","round":15,"dice":["green","red"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',91,'{"version":91,"type":"dice_seen","at":"2027-01-18T08:00:36.000Z","seat":0,"round":15,"dice":["green","red"],"reveal_at":"2027-01-18T08:00:36.800Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',92,'{"version":92,"type":"tile_grabbed","at":"2027-01-18T08:00:36.800Z","seat":0,"round":15,"tile":"green-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',93,'{"version":93,"type":"dice_seen","at":"2027-01-18T08:00:36.800Z","seat":1,"round":15,"dice":["green","red"],"reveal_at":"2027-01-18T08:00:37.600Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',94,'{"version":94,"type":"tile_grabbed","at":"2027-01-18T08:00:37.600Z","seat":1,"round":15,"tile":"green-red","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',95,'{"version":95,"type":"round_settled","at":"2027-01-18T08:00:37.600Z","round":15,"dice":["green","red"],"target":"green-red","winner":0,"grabs":[{"seat":0,"tile":"green-red","ms":0},{"seat":1,"tile":"green-red","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',96,'{"version":96,"type":"dice_hidden","at":"2027-01-18T08:00:37.600Z","round":16,"dice":["orange","blue"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',97,'{"version":97,"type":"dice_seen","at":"2027-01-18T08:00:37.600Z","seat":0,"round":16,"dice":["orange","blue"],"reveal_at":"2027-01-18T08:00:38.400Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',98,'{"version":98,"type":"tile_grabbed","at":"2027-01-18T08:00:38.400Z","seat":0,"round":16,"tile":"rosette-4","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',99,'{"version":99,"type":"dice_seen","at":"2027-01-18T08:00:38.400Z","seat":1,"round":16,"dice":["orange","blue"],"reveal_at":"2027-01-18T08:00:39.200Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',100,'{"version":100,"type":"tile_grabbed","at":"2027-01-18T08:00:39.200Z","seat":1,"round":16,"tile":"rosette-4","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',101,'{"version":101,"type":"round_settled","at":"2027-01-18T08:00:39.200Z","round":16,"dice":["orange","blue"],"target":"rosette-4","winner":0,"grabs":[{"seat":0,"tile":"rosette-4","ms":0},{"seat":1,"tile":"rosette-4","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',102,'{"version":102,"type":"dice_hidden","at":"2027-01-18T08:00:39.200Z","round":17,"dice":["orange","red"]}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',103,'{"version":103,"type":"dice_seen","at":"2027-01-18T08:00:39.200Z","seat":0,"round":17,"dice":["orange","red"],"reveal_at":"2027-01-18T08:00:40.000Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',104,'{"version":104,"type":"tile_grabbed","at":"2027-01-18T08:00:40.000Z","seat":0,"round":17,"tile":"rosette-5","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',105,'{"version":105,"type":"dice_seen","at":"2027-01-18T08:00:40.000Z","seat":1,"round":17,"dice":["orange","red"],"reveal_at":"2027-01-18T08:00:40.800Z","by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',106,'{"version":106,"type":"tile_grabbed","at":"2027-01-18T08:00:40.800Z","seat":1,"round":17,"tile":"rosette-5","reaction_ms":null,"ms":0,"by":"player"}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',107,'{"version":107,"type":"round_settled","at":"2027-01-18T08:00:40.800Z","round":17,"dice":["orange","red"],"target":"rosette-5","winner":0,"grabs":[{"seat":0,"tile":"rosette-5","ms":0},{"seat":1,"tile":"rosette-5","ms":0}],"stolen":null}');
INSERT INTO "events" VALUES('k3p7myt6nto3mlh5xdbukr55',108,'{"version":108,"type":"play_ended","at":"2027-01-18T08:00:40.800Z"}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:40.800Z","format":1,"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"c3160504a727281c356a994f4ef9a925ce594e6ddf1213a16415f9c7253d1465","player":null,"nonce":null}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:40.800Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:40.800Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',4,'{"version":4,"type":"start_planned","at":"2027-01-18T08:00:40.800Z","first_seat":0,"handicaps_ms":null}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',5,'{"version":5,"type":"game_started","at":"2027-01-18T08:00:40.800Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',6,'{"version":6,"type":"tiles_drawn","at":"2027-01-18T08:00:40.800Z","seat":0,"count":6,"tiles":["green","orange","orange","orange","pink","pink"]}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',7,'{"version":7,"type":"tiles_drawn","at":"2027-01-18T08:00:40.800Z","seat":1,"count":6,"tiles":["blue","orange","orange","pink","pink","pink"]}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',8,'{"version":8,"type":"tile_slid","at":"2027-01-18T08:00:40.800Z","seat":0,"colour":"pink","side":"right","line":4,"cell":[4,5],"by":"player"}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',9,'{"version":9,"type":"tiles_drawn","at":"2027-01-18T08:00:40.800Z","seat":0,"count":1,"tiles":["green"]}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',10,'{"version":10,"type":"claim_passed","at":"2027-01-18T08:00:40.800Z","seat":0,"by":"player"}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',11,'{"version":11,"type":"tile_slid","at":"2027-01-18T08:00:40.800Z","seat":1,"colour":"pink","side":"right","line":4,"cell":[4,6],"by":"player"}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',12,'{"version":12,"type":"tiles_drawn","at":"2027-01-18T08:00:40.800Z","seat":1,"count":1,"tiles":["blue"]}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',13,'{"version":13,"type":"seat_resigned","at":"2027-01-18T08:00:40.800Z","seat":1}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',14,'{"version":14,"type":"play_ended","at":"2027-01-18T08:00:40.800Z","reason":"resignation"}');
INSERT INTO "events" VALUES('kldinrdlkppmv6e5wlxi2ecs',15,'{"version":15,"type":"game_scored","at":"2027-01-18T08:00:40.800Z","result":{"game":"kraby","winners":[0],"scores":[0,0],"values":{"blue":0,"green":0,"orange":0,"pink":0},"groups":[{"colour":"pink","cells":[[4,5],[4,6]],"points":0}],"holds":[[],[]]}}');
INSERT INTO "events" VALUES('llzohso74u3mejxdwmj5qul6',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:40.800Z","format":1,"game":"kraby","options":{"pace":"live","bot_delay_ms":700,"bot_think_ms":700,"hints":false,"turn_seconds":null},"commitment":"d935fc3e4a0208531f7ee666f7d3d2ffba43249d0f7bea6ade515a450f17ecca","player":null,"nonce":null}');
INSERT INTO "events" VALUES('llzohso74u3mejxdwmj5qul6',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:40.800Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('llzohso74u3mejxdwmj5qul6',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:40.800Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('llzohso74u3mejxdwmj5qul6',4,'{"version":4,"type":"start_planned","at":"2027-01-18T08:00:40.800Z","first_seat":0,"handicaps_ms":null}');
INSERT INTO "events" VALUES('2ob35s7gpsyvociwbg7o4coy',8,'{"version":8,"type":"holiday_set","at":"2027-01-18T08:00:40.800Z","seat":1,"until":"2027-01-19T08:00:40.800Z"}');
INSERT INTO "events" VALUES('5xd42yjompiruihq5ycorgte',7,'{"version":7,"type":"holiday_set","at":"2027-01-18T08:00:40.800Z","seat":1,"until":"2027-01-19T08:00:40.800Z"}');
INSERT INTO "events" VALUES('f7zwxyawup2zvlzk2gjgt2w5',9,'{"version":9,"type":"holiday_set","at":"2027-01-18T08:00:40.800Z","seat":1,"until":"2027-01-19T08:00:40.800Z"}');
INSERT INTO "events" VALUES('sqwsfncvh2k3xryecdwy5hmj',10,'{"version":10,"type":"holiday_set","at":"2027-01-18T08:00:40.800Z","seat":1,"until":"2027-01-19T08:00:40.800Z"}');
INSERT INTO "events" VALUES('3btsgo5ttwmuez4gkt6oosdd',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:40.800Z","format":1,"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"43ce01a3cc83406adf290b4eed001170a3bf37647df85d8131d920bd792da838","player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('3btsgo5ttwmuez4gkt6oosdd',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:40.800Z","seat":0,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',1,'{"version":1,"type":"table_created","at":"2027-01-18T08:00:40.800Z","format":1,"game":"victory","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"takebacks":true,"turn_seconds":259200,"track":{"goal":28,"victory_squares":[3,6,9,12,15,18,21,24]}},"commitment":"9b38dea8f77522698f348df24995e9045ef16af22387419a14fc550bfc68555b","player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',2,'{"version":2,"type":"seat_taken","at":"2027-01-18T08:00:40.800Z","seat":0,"bot":null,"player":"yje7gsct73mjpdcqaybohhv5","nonce":null}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',3,'{"version":3,"type":"seat_taken","at":"2027-01-18T08:00:40.800Z","seat":1,"bot":null,"player":"42rwhoqggdgdlfhc2mns777u","nonce":null}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',4,'{"version":4,"type":"game_started","at":"2027-01-18T08:00:40.800Z","rules_revision":1,"players":2,"first_seat":0,"first_seat_drawn":false,"handicaps_ms":[0,0]}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',5,'{"version":5,"type":"cards_dealt","at":"2027-01-18T08:00:40.800Z","dealer":1,"hands":[["blue-5","blue-10","orange-3","orange-6","orange-8","yellow-3","yellow-8"],["green-5","green-6","orange-2","purple-1","purple-10","red-9","yellow-1"]]}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',6,'{"version":6,"type":"holiday_set","at":"2027-01-18T08:00:40.800Z","seat":1,"until":"2027-01-19T08:00:40.800Z"}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',7,'{"version":7,"type":"card_played","at":"2027-01-18T08:00:40.800Z","seat":0,"card":"blue-5","by":"player"}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',8,'{"version":8,"type":"takeback_asked","at":"2027-01-18T08:00:40.800Z","seat":0}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',9,'{"version":9,"type":"takeback_agreed","at":"2027-01-18T08:00:40.800Z","seat":1}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',10,'{"version":10,"type":"moves_taken_back","at":"2027-01-18T08:00:40.800Z","seat":0,"to_version":6}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',11,'{"version":11,"type":"seat_resigned","at":"2027-01-18T08:00:40.800Z","seat":1}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',12,'{"version":12,"type":"play_ended","at":"2027-01-18T08:00:40.800Z","reason":"resignation"}');
INSERT INTO "events" VALUES('lnutd4fkkbz7ldtk24w6hq74',13,'{"version":13,"type":"game_scored","at":"2027-01-18T08:00:40.800Z","result":{"game":"victory","winners":[0],"scores":[0,0],"tricks":[0,0],"deals":1}}');
CREATE TABLE hints (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	answer TEXT, 
	due_at BIGINT, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (table_id, version, seat)
);
CREATE TABLE holidays (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	starts_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "holidays" VALUES('csr3bpwfdxjdn4kkfkjmcqnb','42rwhoqggdgdlfhc2mns777u',1800259240800,1800345640800);
CREATE TABLE imports (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	saved BLOB, 
	table_id TEXT, 
	fault TEXT, 
	due_at BIGINT, 
	PRIMARY KEY (id)
);
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	sender_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	declined INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "invitations" VALUES('qffrkyjjo3252cavjwnkyx7j','3btsgo5ttwmuez4gkt6oosdd','kraby','42rwhoqggdgdlfhc2mns777u','yje7gsct73mjpdcqaybohhv5',1800259240800,0);
CREATE TABLE last_seen (
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "last_seen" VALUES('yje7gsct73mjpdcqaybohhv5',1800259240800);
INSERT INTO "last_seen" VALUES('42rwhoqggdgdlfhc2mns777u',1800259240800);
CREATE TABLE leases (
	process_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (process_id)
);
CREATE TABLE meeting_totals (
	player_id TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	ahead INTEGER NOT NULL, 
	behind INTEGER NOT NULL, 
	last_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, rival_id, game)
);
INSERT INTO "meeting_totals" VALUES('42rwhoqggdgdlfhc2mns777u','yje7gsct73mjpdcqaybohhv5','kraby',1,0,1,1800259240800);
INSERT INTO "meeting_totals" VALUES('yje7gsct73mjpdcqaybohhv5','42rwhoqggdgdlfhc2mns777u','kraby',1,1,0,1800259240800);
INSERT INTO "meeting_totals" VALUES('42rwhoqggdgdlfhc2mns777u','yje7gsct73mjpdcqaybohhv5','victory',1,0,1,1800259240800);
INSERT INTO "meeting_totals" VALUES('yje7gsct73mjpdcqaybohhv5','42rwhoqggdgdlfhc2mns777u','victory',1,1,0,1800259240800);
CREATE TABLE meetings (
	player_id TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	outcome TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	rival_score INTEGER NOT NULL, 
	PRIMARY KEY (player_id, rival_id, table_id)
);
INSERT INTO "meetings" VALUES('42rwhoqggdgdlfhc2mns777u','yje7gsct73mjpdcqaybohhv5','kldinrdlkppmv6e5wlxi2ecs','kraby',1800259240800,'behind',0,0);
INSERT INTO "meetings" VALUES('yje7gsct73mjpdcqaybohhv5','42rwhoqggdgdlfhc2mns777u','kldinrdlkppmv6e5wlxi2ecs','kraby',1800259240800,'ahead',0,0);
INSERT INTO "meetings" VALUES('42rwhoqggdgdlfhc2mns777u','yje7gsct73mjpdcqaybohhv5','lnutd4fkkbz7ldtk24w6hq74','victory',1800259240800,'behind',0,0);
INSERT INTO "meetings" VALUES('yje7gsct73mjpdcqaybohhv5','42rwhoqggdgdlfhc2mns777u','lnutd4fkkbz7ldtk24w6hq74','victory',1800259240800,'ahead',0,0);
CREATE TABLE members (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	seat INTEGER, 
	PRIMARY KEY (player_id, table_id)
);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','awdcgvdddgu255tihxjoyqyw',0);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','t2s5mc4c5be4qganze7s72pc',0);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','e6n7nmxle4u674t5druzpvn4',0);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','qmn3alm5swyitgupdq4mmdyk',0);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','5lkiro26vcd3hv6gizyv4nze',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','5lkiro26vcd3hv6gizyv4nze',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','25tbopxeiq3ubkclmkwdq5hr',0);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','wtjiallvlniqyhjdkwxa6y2p',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','wtjiallvlniqyhjdkwxa6y2p',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','djuvcytvpvz63jyyevg6frda',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','djuvcytvpvz63jyyevg6frda',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','lsyeowlr4kki3ynvqringjvs',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','lsyeowlr4kki3ynvqringjvs',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','dfzhfpkrbqooyh5ey6a3t2bn',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','dfzhfpkrbqooyh5ey6a3t2bn',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','bwywdbodgtblcnyx3fnma2lh',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','bwywdbodgtblcnyx3fnma2lh',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','ezvjjxxuoupxyhcarrtionkf',0);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','ywnajecnshb2yzfvdgwn6ops',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','ywnajecnshb2yzfvdgwn6ops',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','2wzrk2ermu5c6aeelml2nzz5',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','2wzrk2ermu5c6aeelml2nzz5',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','557hw7ocb7tg3ffrtig3do5y',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','557hw7ocb7tg3ffrtig3do5y',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','eilw7qfhfmmqjtozl3kq5dna',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','eilw7qfhfmmqjtozl3kq5dna',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','inhdi67welcwsks4njvlojq2',0);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','u5w2p7cj2ctom2xv6qydwmwx',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','u5w2p7cj2ctom2xv6qydwmwx',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','hsusrbzbot6vzhfo7embslq5',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','hsusrbzbot6vzhfo7embslq5',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','pucg6f6ihl5qwwn53azhu7nb',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','pucg6f6ihl5qwwn53azhu7nb',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','dbat2d2vzd7mdmqayghjgkpu',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','dbat2d2vzd7mdmqayghjgkpu',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','jojgdj4yxb3qee62isd6t3st',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','jojgdj4yxb3qee62isd6t3st',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','5xd42yjompiruihq5ycorgte',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','5xd42yjompiruihq5ycorgte',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','2ob35s7gpsyvociwbg7o4coy',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','2ob35s7gpsyvociwbg7o4coy',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','f7zwxyawup2zvlzk2gjgt2w5',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','f7zwxyawup2zvlzk2gjgt2w5',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','sqwsfncvh2k3xryecdwy5hmj',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','sqwsfncvh2k3xryecdwy5hmj',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','k3p7myt6nto3mlh5xdbukr55',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','k3p7myt6nto3mlh5xdbukr55',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','kldinrdlkppmv6e5wlxi2ecs',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','kldinrdlkppmv6e5wlxi2ecs',1);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','llzohso74u3mejxdwmj5qul6',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','llzohso74u3mejxdwmj5qul6',1);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','3btsgo5ttwmuez4gkt6oosdd',0);
INSERT INTO "members" VALUES('yje7gsct73mjpdcqaybohhv5','lnutd4fkkbz7ldtk24w6hq74',0);
INSERT INTO "members" VALUES('42rwhoqggdgdlfhc2mns777u','lnutd4fkkbz7ldtk24w6hq74',1);
CREATE TABLE messages (
	table_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	text TEXT, 
	reaction TEXT, 
	PRIMARY KEY (table_id, number)
);
INSERT INTO "messages" VALUES('lnutd4fkkbz7ldtk24w6hq74',1800259240800,'42rwhoqggdgdlfhc2mns777u',1800259240800,'Again?',NULL);
CREATE TABLE nudges (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	sender_id TEXT NOT NULL, 
	turn TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	heard INTEGER NOT NULL, 
	PRIMARY KEY (table_id, player_id, sender_id)
);
CREATE TABLE owner_devices (
	token_hash TEXT NOT NULL, 
	url TEXT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "owner_devices" VALUES('f996ee20280067174d9fd63285584ea882dd1f34ed53153b5b78f11119a5ef89','http://127.0.0.1:8420');
CREATE TABLE parcels (
	code_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (code_hash)
);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, avatar TEXT, owner_id TEXT, away_until BIGINT, program TEXT, listed INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('yje7gsct73mjpdcqaybohhv5','Ala',1800000000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('42rwhoqggdgdlfhc2mns777u','Bo',1800000000000,NULL,NULL,1800345640800,NULL,NULL);
INSERT INTO "players" VALUES('at35yyo3dzgmttmwwdojcpzz','Kit',1800259240800,'fox','yje7gsct73mjpdcqaybohhv5',NULL,NULL,NULL);
CREATE TABLE private_rematches (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	rematch_id TEXT NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
CREATE TABLE queued_moves (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	move TEXT NOT NULL, dropped INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, player_id)
);
CREATE TABLE ratings (
	room_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	played INTEGER NOT NULL, 
	history TEXT NOT NULL, 
	PRIMARY KEY (room_id, game, player_id)
);
INSERT INTO "ratings" VALUES('duncs5vvm5c6ptwftcktozia','kraby','yje7gsct73mjpdcqaybohhv5',2.76353894931404973087e+01,8.06590141354368,1,'[[1800259240800,1605]]');
INSERT INTO "ratings" VALUES('duncs5vvm5c6ptwftcktozia','kraby','42rwhoqggdgdlfhc2mns777u',2.23646105068595026912e+01,8.06590141354368,1,'[[1800259240800,1395]]');
CREATE TABLE readers (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	read_up_to BIGINT NOT NULL, 
	unread INTEGER NOT NULL, 
	muted INTEGER NOT NULL, 
	PRIMARY KEY (player_id, table_id)
);
INSERT INTO "readers" VALUES('yje7gsct73mjpdcqaybohhv5','lnutd4fkkbz7ldtk24w6hq74',1800259240800,0,0);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	status INTEGER NOT NULL, 
	made TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, key_hash)
)
 WITHOUT ROWID

;
INSERT INTO "receipts" VALUES('42rwhoqggdgdlfhc2mns777u','6491a1e8007a4b5d390c7ed7e188eb2b93051ae856f0709b074dd0a1211aee6e','5ea4a3d00a03b4243a8babb8dfaf17cfef736135725666ed61f45e79ea188dbe',200,'{"table_id":"k3p7myt6nto3mlh5xdbukr55"}',1800432014400);
INSERT INTO "receipts" VALUES('42rwhoqggdgdlfhc2mns777u','947eb09d709dea86b9302b96923b47a79a415198986026f7e4d428b5b8f3968e','e5d6b5268c2446499df188fc2515dbb4158bb820230f1b606d840006c6275c88',200,'{"table_id":"pucg6f6ihl5qwwn53azhu7nb"}',1800432012000);
INSERT INTO "receipts" VALUES('42rwhoqggdgdlfhc2mns777u','a4252be2c6b3773ed3d13ea8030aa15b5b438c24c650e536f45cecd8a5de1e51','0e2ab7626d904430eb2b9895e42b6f8fe68afb10898ebd589863e206e38b748d',200,'{"table_id":"dfzhfpkrbqooyh5ey6a3t2bn"}',1800432001600);
INSERT INTO "receipts" VALUES('42rwhoqggdgdlfhc2mns777u','b46ada484ea538ba3f5bb62518b3ce8d9cbb7936d523f10dddcf8b8b2042836a','37c28e9b7f289221012f380390a331030e08b27b7d371fa58efe358109479b1a',200,'{"table_id":"jojgdj4yxb3qee62isd6t3st"}',1800432012000);
INSERT INTO "receipts" VALUES('42rwhoqggdgdlfhc2mns777u','ba4a4f632134a795719c78f9c4bfbb4603737549045b1d482e858fa54ec5df9f','f61d1434de41b691251440b70e9e5938b391db7683a6c676c611b3b496029cb0',200,'{"table_id":"hsusrbzbot6vzhfo7embslq5"}',1800432012000);
INSERT INTO "receipts" VALUES('42rwhoqggdgdlfhc2mns777u','be4d71c562ba8aae5f1affd28d689c5e64e33e4b1afb0fbd79ee08f48578d68f','6baee959a9bc9bd616d994dfab66c5def65bdf05bfb89c38efb5576e5c407de1',200,'{"table_id":"dbat2d2vzd7mdmqayghjgkpu"}',1800432012000);
INSERT INTO "receipts" VALUES('42rwhoqggdgdlfhc2mns777u','cea159c90c3b14130f2c9e514786461d8633715a547aa37f40bb076a7c4eb92a','57781324bcf3fb31b88072ad3dace8302863477b0295b0d3280bdf87479dc58c',200,'{"table_id":"sqwsfncvh2k3xryecdwy5hmj"}',1800432013600);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','2897bb2ee01024acde89ecc12d9388896e49afe74dbdd364243d4db680360464','34a551a416685e243a23c5321d961540cbdcbeb2777c9063082c41a31bc912c0',200,'{"table_id":"hsusrbzbot6vzhfo7embslq5"}',1800432012000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','34414f119eb778f34a0ae712ba0aca051cf040701c14b1abcd6cfabf693bc815','b5c4c565240f0ba59b8e0155dd1b79476ae84545d5d95bdbbd3f280e0bdffa54',200,'{"table_id":"lsyeowlr4kki3ynvqringjvs"}',1800432000800);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','38c80e727daabe7f72d43b5a70fbf19c20edf589bb5d52837b16a8d983cb27a5','b44592e18eb53132f52497a32b0ceb83430fe63b16bc6b997a4b1a15cf2971b7',200,'{"table_id":"djuvcytvpvz63jyyevg6frda"}',1800432000000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','48a3f58ea5b27c867dbf595308232af7c7de09c9ca386213b6792f9b4f3f028e','5ea4a3d00a03b4243a8babb8dfaf17cfef736135725666ed61f45e79ea188dbe',200,'{"table_id":"k3p7myt6nto3mlh5xdbukr55"}',1800432013600);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','4d5dcce581ffb7b2b73866ef4e86a4644a02b9bfc20cd4a3c52a4b8c08b43280','964fe2a94fbaf5e9ce09e3295e146689eb75d6af113023959482c274a048adfa',200,'{"table_id":"sqwsfncvh2k3xryecdwy5hmj"}',1800432013600);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','4f21201dd91e1275520a17febffef6177faf9769c38e90f9dd1a1367df5a5f80','89fc1278ffe0aa26814e6f45ff878066d9d58f0c2e5756ba7bcb25dc4db4d4a9',200,'{"table_id":"f7zwxyawup2zvlzk2gjgt2w5"}',1800432012800);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','662338cdfcd9b6c1f648504686c896cc850989d5349f5d2c126646310ab6dcd4','4b40ca1dc2f59b6a23a6f5b83b021d934bdadc378b1c6a439b60347b0e546a30',200,'{"table_id":"jojgdj4yxb3qee62isd6t3st"}',1800432012000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','6c41d2c2f29530c01c1f02f165fa27f3d706de82887e378a3a5caa2eff36552f','57781324bcf3fb31b88072ad3dace8302863477b0295b0d3280bdf87479dc58c',200,'{"table_id":"sqwsfncvh2k3xryecdwy5hmj"}',1800432012800);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','b4728ede59c77a46d63543930ac917c8e50af77acb01e26c5d0a647796abd3c3','e0db50a3d0d243616697723f807a148984317bfd4a18489f27d0fd31890367ab',200,'{"table_id":"dfzhfpkrbqooyh5ey6a3t2bn"}',1800432000800);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','b7c444e4ea2fa6bc7ebbe6cd5e2703a83ca577ac9207fd80fd0749a6e1942a0e','9182ec9ebb117925dbdd76e03ebe99bf142e35eb33c9e1da76a45946a0c64d06',200,'{"table_id":"557hw7ocb7tg3ffrtig3do5y"}',1800432012000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','bbc427eeb781e40f35e09537396f6a4d70c75ea952c78eeaa7bcc6cdf8914499','7ae279ec3cd27c56a4a8633f98b3e00611b874718c4b4f75e49a800ede5c5525',200,'{"table_id":"f7zwxyawup2zvlzk2gjgt2w5"}',1800432012000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','bbe4b9d3420a5a4bd40ce7010c1c5f6ab75d12fac15fe3fd0bbb72e0ddc24b31','cf8fc160bd072087abe3786c85aa10b2548cc0612e769b85098cd5b4dbcacd44',200,'{"table_id":"lsyeowlr4kki3ynvqringjvs"}',1800432000000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','d2163cfaa4758584af2d7870aa89ddf941a091a2e285bd6fcd4d0f21884a686e','0e2ab7626d904430eb2b9895e42b6f8fe68afb10898ebd589863e206e38b748d',200,'{"table_id":"dfzhfpkrbqooyh5ey6a3t2bn"}',1800432001600);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','dee4d4bf39a775eca8fec47a2264d05987319bc5ff4bd945b789e326572036e1','410b7558f9b55015cb465b0d86feb1495788974449e83e38ac2ebc4fb41a3db2',200,'{"table_id":"2ob35s7gpsyvociwbg7o4coy"}',1800432012000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','e0b8ad3f74a9852774d88437906c5c139025b36b9cf0e94d6847439dded620d2','d93ee31a3997729134efb5b65d3898d5264fe1928f8e51780f417cc54f4d9fae',200,'{"table_id":"2wzrk2ermu5c6aeelml2nzz5"}',1800432012000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','e5f3d4143b83c29dd0a624d4e1e9c3161fc49f17b29f63da40b8099753811c6e','68acc648fed48cf46a154738e95e01ee6efadb52438810f4be247212eb22b00a',200,'{"table_id":"pucg6f6ihl5qwwn53azhu7nb"}',1800432012000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','ed11547af34284f7fd90ac9b3ca1dfa74536be5ce1971fc67db7283e72e12b17','53d102b6e586bc8a1d5ee29dc667345f26bd8a81546ef0c02337d5a18da92483',200,'{"table_id":"k3p7myt6nto3mlh5xdbukr55"}',1800432014400);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','fc3b03fc0deaa81562927fbff0a7a524df71cce27c3b34d8b71561c96e569948','21a09e0e108cf97c94dab2200e421bc93d704a3556280c78609186272565bf4a',200,'{"table_id":"557hw7ocb7tg3ffrtig3do5y"}',1800432012000);
INSERT INTO "receipts" VALUES('yje7gsct73mjpdcqaybohhv5','fe0413c2b308c64a2a155c2fb2ba30dba3e3bd49fd43d6cf5796f96c2d1d93d4','853afa8d46d4e1f6f0bebed506c586e923ec2b1e1389dfb3a8d18216f7865ae5',200,'{"table_id":"dbat2d2vzd7mdmqayghjgkpu"}',1800432012000);
CREATE TABLE removals (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	at BIGINT NOT NULL, expires_at BIGINT, 
	PRIMARY KEY (player_id, table_id)
);
CREATE TABLE result_totals (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	practice INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	best_ms INTEGER, 
	PRIMARY KEY (player_id, game, practice)
);
INSERT INTO "result_totals" VALUES('42rwhoqggdgdlfhc2mns777u','kraby',0,1,0,NULL);
INSERT INTO "result_totals" VALUES('yje7gsct73mjpdcqaybohhv5','kraby',0,1,1,NULL);
INSERT INTO "result_totals" VALUES('42rwhoqggdgdlfhc2mns777u','victory',0,1,0,NULL);
INSERT INTO "result_totals" VALUES('yje7gsct73mjpdcqaybohhv5','victory',0,1,1,NULL);
CREATE TABLE results (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	practice INTEGER NOT NULL, 
	won INTEGER, 
	best_ms INTEGER, 
	PRIMARY KEY (player_id, table_id)
);
INSERT INTO "results" VALUES('42rwhoqggdgdlfhc2mns777u','kldinrdlkppmv6e5wlxi2ecs','kraby',0,0,NULL);
INSERT INTO "results" VALUES('yje7gsct73mjpdcqaybohhv5','kldinrdlkppmv6e5wlxi2ecs','kraby',0,1,NULL);
INSERT INTO "results" VALUES('42rwhoqggdgdlfhc2mns777u','lnutd4fkkbz7ldtk24w6hq74','victory',0,0,NULL);
INSERT INTO "results" VALUES('yje7gsct73mjpdcqaybohhv5','lnutd4fkkbz7ldtk24w6hq74','victory',0,1,NULL);
CREATE TABLE reviews (
	table_id TEXT NOT NULL, 
	judged INTEGER NOT NULL, 
	moves INTEGER NOT NULL, 
	findings TEXT NOT NULL, 
	due_at BIGINT, 
	PRIMARY KEY (table_id)
);
CREATE TABLE room_members (
	room_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	arrival INTEGER NOT NULL, 
	host INTEGER NOT NULL, 
	playing INTEGER NOT NULL, 
	handicap_ms INTEGER NOT NULL, 
	vote TEXT, host_since BIGINT, one_game INTEGER DEFAULT '0' NOT NULL, spare_for TEXT, 
	PRIMARY KEY (room_id, id)
);
INSERT INTO "room_members" VALUES('duncs5vvm5c6ptwftcktozia','yje7gsct73mjpdcqaybohhv5','member',1,1,1,0,NULL,1800259240800,0,NULL);
INSERT INTO "room_members" VALUES('duncs5vvm5c6ptwftcktozia','42rwhoqggdgdlfhc2mns777u','member',2,0,1,0,NULL,NULL,0,NULL);
CREATE TABLE room_tables (
	table_id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	series_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	status TEXT NOT NULL, 
	lineup TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	changed_at BIGINT NOT NULL, 
	counted INTEGER, 
	due_at BIGINT, 
	PRIMARY KEY (table_id)
);
INSERT INTO "room_tables" VALUES('kldinrdlkppmv6e5wlxi2ecs','duncs5vvm5c6ptwftcktozia','q32jajole5fezzun47xsjx7v','kraby','finished','{"players":["yje7gsct73mjpdcqaybohhv5","42rwhoqggdgdlfhc2mns777u"],"first":"yje7gsct73mjpdcqaybohhv5","handicaps_ms":null,"result":{"places":[1,2],"winners":[0],"rated":true,"compared":[0,1]},"feats":{"group":{"1":2},"catch":{},"slide":{"0":4,"1":3}},"bye":false,"spares":{},"box":null}',1,0,1800259240800,1,1800259240800);
INSERT INTO "room_tables" VALUES('a3xozwymimkvqladksaijx2w','duncs5vvm5c6ptwftcktozia','q32jajole5fezzun47xsjx7v','Darts','finished','{"players":["yje7gsct73mjpdcqaybohhv5","42rwhoqggdgdlfhc2mns777u"],"first":null,"handicaps_ms":null,"result":{"places":[2,1],"winners":[1],"rated":false,"compared":null},"feats":{},"bye":false,"spares":{},"box":{"scores":[12,30],"lowest_wins":false}}',-1,0,1800259240800,2,NULL);
INSERT INTO "room_tables" VALUES('llzohso74u3mejxdwmj5qul6','duncs5vvm5c6ptwftcktozia','k7get2zqlqtha2zk4vqu2rpq','kraby','lobby','{"players":["yje7gsct73mjpdcqaybohhv5","42rwhoqggdgdlfhc2mns777u"],"first":null,"handicaps_ms":null,"result":null,"feats":{},"bye":false,"spares":{},"box":null}',1,0,1800259240800,NULL,NULL);
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	code TEXT, 
	name TEXT, 
	is_open INTEGER NOT NULL, 
	voting INTEGER NOT NULL, 
	used_at BIGINT NOT NULL, 
	due_at BIGINT, owner_id TEXT, watch_key_hash TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('duncs5vvm5c6ptwftcktozia','9F3MKV','Thursdays',1,0,1800259240800,1800288040800,'yje7gsct73mjpdcqaybohhv5','73b6535f2876fda989f4a29ebbec41d13e474278dd0772144f9990fd4603151b');
CREATE TABLE seasons (
	id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	best_of INTEGER, 
	started_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES('rm4api5eqacwoga5zfz2tuju','duncs5vvm5c6ptwftcktozia',1,'Spring',3,1800259240800);
CREATE TABLE series (
	id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	"plan" TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	name TEXT, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT, owner_id TEXT, season_id TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "series" VALUES('q32jajole5fezzun47xsjx7v','duncs5vvm5c6ptwftcktozia','{"games":null,"options":{},"pairing":"mix","arrivals":["yje7gsct73mjpdcqaybohhv5","42rwhoqggdgdlfhc2mns777u"],"terms":{"only_here":false,"table_size":null},"deal":{"terms":{"only_here":false,"table_size":null},"offered":["yje7gsct73mjpdcqaybohhv5","42rwhoqggdgdlfhc2mns777u"],"resting":[],"vouched":[]},"withdrawn":[],"handicaps_ms":{},"beside":null}',1,1,NULL,1800259240800,1800259240800,'yje7gsct73mjpdcqaybohhv5','rm4api5eqacwoga5zfz2tuju');
INSERT INTO "series" VALUES('k7get2zqlqtha2zk4vqu2rpq','duncs5vvm5c6ptwftcktozia','{"games":["kraby","horses"],"options":{"kraby":{"pace":"live","bot_delay_ms":700,"bot_think_ms":700,"hints":false,"turn_seconds":null},"horses":{"pace":"live","bot_delay_ms":700,"bot_think_ms":700,"hints":false,"turn_seconds":null}},"pairing":"mix","arrivals":[],"terms":{"only_here":false,"table_size":null},"deal":{"terms":{"only_here":false,"table_size":null},"offered":["yje7gsct73mjpdcqaybohhv5","42rwhoqggdgdlfhc2mns777u"],"resting":[],"vouched":[]},"withdrawn":[],"handicaps_ms":{},"beside":null}',2,1,NULL,1800259240800,NULL,'yje7gsct73mjpdcqaybohhv5','rm4api5eqacwoga5zfz2tuju');
CREATE TABLE server_keys (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "server_keys" VALUES('vapid','');
CREATE TABLE server_owners (
	player_id TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "server_owners" VALUES('yje7gsct73mjpdcqaybohhv5',1800259240800);
CREATE TABLE sign_in_requests (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	number TEXT NOT NULL, 
	status TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE sign_ins (
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE standings (
	room_id TEXT NOT NULL, 
	series_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	PRIMARY KEY (room_id, series_id, member_id)
);
INSERT INTO "standings" VALUES('duncs5vvm5c6ptwftcktozia','q32jajole5fezzun47xsjx7v','yje7gsct73mjpdcqaybohhv5',10,2,1);
INSERT INTO "standings" VALUES('duncs5vvm5c6ptwftcktozia','q32jajole5fezzun47xsjx7v','42rwhoqggdgdlfhc2mns777u',10,2,1);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	bot_seed TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	code TEXT NOT NULL, 
	open_code TEXT, 
	version INTEGER NOT NULL, 
	snapshot TEXT, 
	moves INTEGER NOT NULL, 
	to_act_bits INTEGER NOT NULL, 
	winner_bits INTEGER, 
	due_at BIGINT, 
	due_queue TEXT, 
	due_since BIGINT, wanted_by BIGINT, closed_at BIGINT, room_id TEXT, uncounted_bits INTEGER, owner_id TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('awdcgvdddgu255tihxjoyqyw','horses','9d1446486b41aafef7212431dfb123cf41f17713495e056f12ab8b92e9b5aede','cca31fdda20986989353c90845c887d0',1800000000000,'6MYG6',NULL,55,'[4,{"game":"horses","options":{"pace":"live","turn_seconds":60,"bot_delay_ms":0,"bot_think_ms":10,"hints":false},"commitment":"f6631757cca7b7cd9ef084357b455d6f41a25593333d4e313e4d0687f57a22dd","host":"yje7gsct73mjpdcqaybohhv5","version":55,"last_at":1800000263384,"status":"finished","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":2,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":2,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"easy","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":30,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":true,"handicaps":[0,0],"won":[[],["purple-yellow","rosette-1","green-orange","blue-yellow","rosette-2","blue-red","orange-red","blue-orange","blue-purple","yellow","green","green-purple","rosette-3","rosette-4","rosette-5"]],"roller":1,"reveals":[null,null],"layout":["purple-red","orange-red","purple","red","rosette-2","rosette-1","purple-yellow","blue-green","orange","yellow","blue-yellow","blue-orange","orange-yellow","orange-purple","red-yellow","rosette-4","green-orange","blue","green-red","blue-red","green-yellow","rosette-3","rosette-5","blue-purple","green-purple","green"],"round":17,"dice":[],"grabs":[],"missed":[],"interrupted":[],"last_round":{"round":16,"dice":["orange","blue"],"target":"rosette-5","winner":1,"grabs":[{"seat":1,"tile":"rosette-5","ms":5782}],"stolen":null},"even_up":false},"waiting_since":1800000263384,"time_given_at":0,"missed":null,"moves":32,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":"play","position_version":53,"seats_version":3,"revision":1,"closed_at":1800000263384,"result":{"game":"horses","winners":[1],"scores":[0,15],"horses":[0,10],"rosettes":[[],[1,2,3,4,5]]},"rematch_id":null}]',32,0,2,NULL,NULL,NULL,1831536263384,1800000263384,NULL,1,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('t2s5mc4c5be4qganze7s72pc','kraby','ed9ee1dc3a320e42d0ba215421509e0040fa49431830f32f246fd30c112e9332','97b9cb3da78853a49fa352f5ba0fe3a6',1800086400000,'VVJV9',NULL,191,'[4,{"game":"kraby","options":{"pace":"live","turn_seconds":60,"bot_delay_ms":0,"bot_think_ms":10,"hints":false},"commitment":"6d55b99f83275ac84e78ea8462f0c57f5a97ff6b8c2701ab3f900dd8db74f31c","host":"yje7gsct73mjpdcqaybohhv5","version":191,"last_at":1800086580000,"status":"finished","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":"missed","misses":3,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":67,"stand_in_moves":61,"has_moved":false,"expelled":false,"acted_at":0,"changes":1,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"easy","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":47,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"board":[["green","blue","blue","orange","orange","green","green","green","green"],["pink","pink","blue","orange","orange","green","pink","green","orange"],["pink","pink","green","green","blue","pink","pink","orange","orange"],["pink","blue","blue","blue","blue","pink","blue","blue","orange"],["orange","green","blue","pink","island","pink","orange","orange","orange"],["orange","green","pink","pink","green","blue","blue","blue","blue"],["green","orange","blue","pink","green","green","green","blue","pink"],["green","orange","pink","pink","blue","green","orange","blue","pink"],["orange","orange","orange","green","green","blue","orange","pink","pink"]],"hands":[[],[]],"bag":[0,0,0,0],"holds":[["blue","orange","pink"],["orange","pink","blue"]],"seat":0,"phase":"slide","turns_played":80,"last_slide":{"seat":1,"side":"bottom","line":6,"cell":[8,6]},"over":true},"waiting_since":1800086580000,"time_given_at":0,"missed":null,"moves":114,"last_mover":null,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":"play","position_version":189,"seats_version":3,"revision":1,"closed_at":1800086580000,"result":{"game":"kraby","winners":[0],"scores":[88,73],"values":{"blue":8,"green":9,"orange":13,"pink":18},"groups":[{"colour":"green","cells":[[0,0]],"points":-1},{"colour":"blue","cells":[[0,1],[0,2],[1,2]],"points":1},{"colour":"orange","cells":[[0,3],[0,4],[1,3],[1,4]],"points":3},{"colour":"green","cells":[[0,5],[0,6],[0,7],[0,8],[1,5],[1,7]],"points":5},{"colour":"pink","cells":[[1,0],[1,1],[2,0],[2,1],[3,0]],"points":5},{"colour":"pink","cells":[[1,6],[2,5],[2,6],[3,5],[4,5]],"points":5},{"colour":"orange","cells":[[1,8],[2,7],[2,8],[3,8],[4,6],[4,7],[4,8]],"points":5},{"colour":"green","cells":[[2,2],[2,3]],"points":0},{"colour":"blue","cells":[[2,4],[3,1],[3,2],[3,3],[3,4],[4,2]],"points":5},{"colour":"blue","cells":[[3,6],[3,7]],"points":0},{"colour":"orange","cells":[[4,0],[5,0]],"points":0},{"colour":"green","cells":[[4,1],[5,1]],"points":0},{"colour":"pink","cells":[[4,3],[5,2],[5,3],[6,3],[7,2],[7,3]],"points":5},{"colour":"green","cells":[[5,4],[6,4],[6,5],[6,6],[7,5]],"points":5},{"colour":"blue","cells":[[5,5],[5,6],[5,7],[5,8],[6,7],[7,7]],"points":5},{"colour":"green","cells":[[6,0],[7,0]],"points":0},{"colour":"orange","cells":[[6,1],[7,1],[8,0],[8,1],[8,2]],"points":5},{"colour":"blue","cells":[[6,2]],"points":-1},{"colour":"pink","cells":[[6,8],[7,8],[8,7],[8,8]],"points":3},{"colour":"blue","cells":[[7,4]],"points":-1},{"colour":"orange","cells":[[7,6],[8,6]],"points":0},{"colour":"green","cells":[[8,3],[8,4]],"points":0},{"colour":"blue","cells":[[8,5]],"points":-1}],"holds":[[{"hold":1,"colour":"blue","value":8,"points":8},{"hold":2,"colour":"orange","value":13,"points":26},{"hold":3,"colour":"pink","value":18,"points":54}],[{"hold":1,"colour":"orange","value":13,"points":13},{"hold":2,"colour":"pink","value":18,"points":36},{"hold":3,"colour":"blue","value":8,"points":24}]]},"rematch_id":null}]',114,0,2,NULL,NULL,NULL,1831622580000,1800086580000,NULL,1,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('e6n7nmxle4u674t5druzpvn4','victory','b3a0fef4177bb48ab80c893d115ad6e026837016065267fa76b50373e0c01538','e7444f44be12efe0fd5e355feb890284',1800172800000,'WYNGC',NULL,76,'[4,{"game":"victory","options":{"pace":"live","turn_seconds":60,"bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]}},"commitment":"04e0a2aa304b5a09f039ac05d4d1be41e0c41548b14f723d4052ff6542ad4811","host":"yje7gsct73mjpdcqaybohhv5","version":76,"last_at":1800259200000,"status":"finished","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":"missed","misses":3,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":21,"stand_in_moves":17,"has_moved":false,"expelled":false,"acted_at":0,"changes":1,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"easy","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":17,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"pawns":[12,4],"hands":[[],[]],"tricks_won":[11,3],"dealer":0,"leader":0,"scale":["green","orange","red","purple","blue","yellow"],"phase":"play","chooser":null,"trick":[],"last_trick":[[0,"purple-5"],[1,"purple-3"]],"last_winner":0,"deals":2},"waiting_since":1800172980000,"time_given_at":0,"missed":null,"moves":38,"last_mover":null,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":"play","position_version":73,"seats_version":3,"revision":1,"closed_at":1800172980000,"result":{"game":"victory","winners":[0],"scores":[12,4],"tricks":[11,3],"deals":2},"rematch_id":"qmn3alm5swyitgupdq4mmdyk"}]',38,0,2,NULL,NULL,NULL,1831708980000,1800172980000,NULL,1,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('qmn3alm5swyitgupdq4mmdyk','victory','568d8f1ff7ea1bc57f2ba39b80e1a73ffd34ca4bae6baaf2fe171b8518e3443e','93b97fbf1d1948528e47775d2c6e5a04',1800259200000,'YF7WQ','YF7WQ',3,'[4,{"game":"victory","options":{"pace":"live","turn_seconds":60,"bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]}},"commitment":"2613ef8b2d13d3f19e6ac559e93806768d59a06f395e364886033ce97ba46da5","host":"yje7gsct73mjpdcqaybohhv5","version":3,"last_at":1800259200000,"status":"lobby","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"easy","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":null,"state":null,"waiting_since":0,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":0,"seats_version":3,"revision":null,"closed_at":null,"result":null,"rematch_id":null}]',0,0,NULL,1800345600000,'timers',1800345600000,31536000000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('5lkiro26vcd3hv6gizyv4nze','horses','2d6c689e3168f349c46ad39e76626bb4c3430960598418a6ee5b7adc7c34065d','f76c1f883319e0d6bf50a6a53c223e96',1800259200000,'FHRYG','FHRYG',4,'[4,{"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"e101eb617a54dec172c3f824b832102b867ef4f5801222f658a1c3f24a77ed23","host":"yje7gsct73mjpdcqaybohhv5","version":4,"last_at":1800259200000,"status":"lobby","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"hard","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":null,"state":null,"waiting_since":0,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":0,"seats_version":4,"revision":null,"closed_at":null,"result":null,"rematch_id":null}]',0,0,NULL,1800345600000,'timers',1800345600000,31536000000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('25tbopxeiq3ubkclmkwdq5hr','horses','8e177718099dcd6998fd4b67415c920d798a1ad8dfbb47b0d85c5b6e46a76169','909c1c4a784f9f8516cff0ef149abd7f',1800259200000,'WXC49',NULL,7,'[4,{"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"14f908a63f21764a9955b1c00a4e7cd0ad9432a2e750f9d307f6f8fd24c6a5d9","host":"yje7gsct73mjpdcqaybohhv5","version":7,"last_at":1800259200000,"status":"abandoned","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":"left","misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":1,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"easy","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":true,"handicaps":[0,0],"won":[[],[]],"roller":0,"reveals":[null,null],"layout":["blue","green-orange","rosette-1","red-yellow","purple-red","green-red","orange-red","blue-purple","green-purple","yellow","rosette-4","purple","green-yellow","orange-yellow","rosette-2","blue-orange","blue-yellow","purple-yellow","blue-red","orange","orange-purple","rosette-3","rosette-5","red","green","blue-green"],"round":1,"dice":[],"grabs":[],"missed":[],"interrupted":[],"last_round":null,"even_up":false},"waiting_since":1800259200000,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":5,"seats_version":3,"revision":1,"closed_at":1800259200000,"result":null,"rematch_id":null}]',0,0,NULL,NULL,NULL,NULL,1831795200000,1800259200000,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('wtjiallvlniqyhjdkwxa6y2p','horses','755177afd08c5c1941dce8bf284553c4945f6c4f3bda6800209e736d1762e8b2','e4765e070d4a1ebc2525f18a5a38f3be',1800259200000,'R7V3G','R7V3G',5,'[4,{"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"38b06d2d9cee73b25ca97c01020f8333d60382871dbde4f59b9d56b5a751e709","host":"yje7gsct73mjpdcqaybohhv5","version":5,"last_at":1800259200000,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":true,"handicaps":[0,0],"won":[[],[]],"roller":0,"reveals":[null,null],"layout":["red","green-orange","purple-yellow","blue-yellow","rosette-4","orange","orange-purple","blue-orange","purple","green-yellow","blue-red","blue-purple","green","rosette-5","orange-red","rosette-3","yellow","blue","green-purple","rosette-1","orange-yellow","purple-red","rosette-2","blue-green","red-yellow","green-red"],"round":1,"dice":[],"grabs":[],"missed":[],"interrupted":[],"last_round":null,"even_up":false},"waiting_since":1800259200000,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":5,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',0,1,NULL,1805443200000,'timers',1805443200000,1831795200000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('djuvcytvpvz63jyyevg6frda','horses','c3068c3d45d347267757248c857a411da6aa7bff096b352daf1e0ad2010bd4bc','263b3dbf1af5d32a466421263649c980',1800259200000,'4GKHN','4GKHN',6,'[4,{"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"110c48ee72ebac42b7ce5723c8aab9a5b1469f14628a30c8011e62ab83785815","host":"yje7gsct73mjpdcqaybohhv5","version":6,"last_at":1800259200000,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":1,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259200000,"changes":0,"resigned_at":null,"before_last_move":5,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":true,"handicaps":[0,0],"won":[[],[]],"roller":0,"reveals":[1800259200800,1800259200800],"layout":["green-yellow","red-yellow","rosette-2","blue-purple","blue-orange","rosette-4","green-red","blue","rosette-5","purple","rosette-1","orange-purple","yellow","blue-red","green","purple-red","blue-green","orange-yellow","rosette-3","purple-yellow","red","green-purple","orange","blue-yellow","orange-red","green-orange"],"round":1,"dice":["red","green"],"grabs":[],"missed":[],"interrupted":[],"last_round":null,"even_up":false},"waiting_since":1800259200000,"time_given_at":0,"missed":null,"moves":1,"last_mover":0,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":6,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',1,3,NULL,1800259220800,'timers',1800259220800,1831795200000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('lsyeowlr4kki3ynvqringjvs','horses','94a598fb476658f40645a823b3a23af7737cc99fb474190e550173a578d7d176','30ff49eee57d36b21b9288674d0c2a4c',1800259200000,'KQPXX','KQPXX',7,'[4,{"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"40aba76dcbef53745455879c294a4c6230eeea4a68cc64b075bede89ec2ccf1c","host":"yje7gsct73mjpdcqaybohhv5","version":7,"last_at":1800259200800,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":2,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259200800,"changes":0,"resigned_at":null,"before_last_move":6,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":true,"handicaps":[0,0],"won":[[],[]],"roller":0,"reveals":[1800259200800,1800259200800],"layout":["purple","purple-yellow","blue-green","rosette-4","yellow","green-yellow","green","red","blue","orange-purple","blue-yellow","purple-red","orange-yellow","blue-red","green-orange","blue-purple","green-purple","blue-orange","orange","red-yellow","rosette-5","green-red","rosette-1","orange-red","rosette-3","rosette-2"],"round":1,"dice":["orange","yellow"],"grabs":[{"seat":0,"tile":"orange-yellow","ms":0}],"missed":[],"interrupted":[],"last_round":null,"even_up":false},"waiting_since":1800259200000,"time_given_at":0,"missed":null,"moves":2,"last_mover":0,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":7,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',2,2,NULL,1800259201200,'timers',1800259201200,1831795200000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('dfzhfpkrbqooyh5ey6a3t2bn','horses','545e734ec92fd640b0ad445d54d9a54aa944525ca24ff7e6c4b522e73d171772','9c45b8fb08db44df17ea2f7258541899',1800259200800,'YNPTY','YNPTY',62,'[4,{"game":"horses","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"290e74549ec5480ffe34a516a5dfc2dfa239fdcf9ddd7ee3ae5f96d2b4424251","host":"yje7gsct73mjpdcqaybohhv5","version":62,"last_at":1800259212000,"status":"scoring","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":28,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":58,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":14,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":59,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":true,"handicaps":[0,0],"won":[["green-red","green-orange","purple","red-yellow","blue","green-purple","rosette-1","blue-red","rosette-2","blue-yellow","rosette-3","orange-purple","rosette-4","rosette-5"],[]],"roller":0,"reveals":[null,null],"layout":["rosette-5","rosette-3","green-purple","rosette-1","blue-purple","orange-yellow","rosette-4","red-yellow","green-orange","blue","green-yellow","blue-yellow","orange","blue-green","purple","rosette-2","purple-red","blue-orange","yellow","purple-yellow","green-red","orange-red","green","blue-red","orange-purple","red"],"round":15,"dice":[],"grabs":[],"missed":[],"interrupted":[],"last_round":{"round":14,"dice":["red","blue"],"target":"rosette-5","winner":0,"grabs":[{"seat":0,"tile":"rosette-5","ms":0},{"seat":1,"tile":"rosette-5","ms":0}],"stolen":null},"even_up":false},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":42,"last_mover":1,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":"play","position_version":61,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',42,0,NULL,1800259212000,'timers',1800259212000,1831795212000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('bwywdbodgtblcnyx3fnma2lh','kraby','0e5fc61dfe206eaf0660034e268bbde44f9dee420d864c3a4c07c9757c72fe9e','322622ec4b4b31a92887b4279e42cf72',1800259212000,'VKFVH','VKFVH',4,'[4,{"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"8e607c53da656419ebce2f51064b941d68d082bcb8554b9fe3bfc687cfe84fc6","host":"yje7gsct73mjpdcqaybohhv5","version":4,"last_at":1800259212000,"status":"lobby","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"hard","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":null,"state":null,"waiting_since":0,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":0,"seats_version":4,"revision":null,"closed_at":null,"result":null,"rematch_id":null}]',0,0,NULL,1800345612000,'timers',1800345612000,31536000000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('ezvjjxxuoupxyhcarrtionkf','kraby','10b835c091c14f8e89e305e0aa673e5af178ad2c6783e5af7249891d619ccc4e','5792fc3cadb3bd7429fcd10c35eb0bf5',1800259212000,'MWMFQ',NULL,8,'[4,{"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"1b20de31b8f9d406b14136d708452b164239f025f567cf28d9372677017a9e6e","host":"yje7gsct73mjpdcqaybohhv5","version":8,"last_at":1800259212000,"status":"abandoned","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":"left","misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":1,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"easy","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"board":[[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,"island",null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null]],"hands":[["blue","green","orange","pink","pink","pink"],["blue","orange","orange","orange","pink","pink"]],"bag":[18,19,16,15],"holds":[[null,null,null],[null,null,null]],"seat":0,"phase":"slide","turns_played":0,"last_slide":null,"over":false},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":6,"seats_version":3,"revision":1,"closed_at":1800259212000,"result":null,"rematch_id":null}]',0,0,NULL,NULL,NULL,NULL,1831795212000,1800259212000,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('ywnajecnshb2yzfvdgwn6ops','kraby','45f510d7d975832f67dd2c2fdf0c43330c27c293771746dd365f9d636c3ee198','83747221268dd7d0760f7df10b08fb54',1800259212000,'WTPX3','WTPX3',6,'[4,{"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"29278a3ca1d5071624be0033c97825e113ea77d49676b3ca9b0b7c8e6b2fcf39","host":"yje7gsct73mjpdcqaybohhv5","version":6,"last_at":1800259212000,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"board":[[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,"island",null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null]],"hands":[["blue","blue","green","green","orange","pink"],["blue","orange","orange","orange","pink","pink"]],"bag":[17,18,16,17],"holds":[[null,null,null],[null,null,null]],"seat":0,"phase":"slide","turns_played":0,"last_slide":null,"over":false},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":6,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',0,1,NULL,1805443212000,'timers',1805443212000,1831795212000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('2wzrk2ermu5c6aeelml2nzz5','kraby','f08f26f635196a358dfb3b66e06a7a22340b85744682fbfda54567d525947c07','696afc8a9cf5e2b4e6a7376de819671a',1800259212000,'WXF3F','WXF3F',8,'[4,{"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"2564835eaf0a65df05821524275e7c1901296a435c5d4f458324428d3abc508e","host":"yje7gsct73mjpdcqaybohhv5","version":8,"last_at":1800259212000,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":1,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":6,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"board":[[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,"green",null,null,null,null],[null,null,null,null,"island",null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null]],"hands":[["orange","orange","orange","orange","orange","pink"],["blue","orange","orange","pink","pink","pink"]],"bag":[19,19,13,16],"holds":[[null,null,null],[null,null,null]],"seat":0,"phase":"claim","turns_played":0,"last_slide":{"seat":0,"side":"top","line":4,"cell":[3,4]},"over":false},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":1,"last_mover":0,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":8,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',1,1,NULL,1805443212000,'timers',1805443212000,1831795212000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('557hw7ocb7tg3ffrtig3do5y','kraby','90ad5b25a2712415a6925e1de73da9c43f782bb5c88d7d2c49a613d2c487acf8','75304b8f459cc9bd115f6a264a21e0bb',1800259212000,'K6CM4','K6CM4',161,'[4,{"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"d8695c1fbf8c7b5243ea4ce92db9bb7176eb990740ebed577b8f61744dbd3698","host":"yje7gsct73mjpdcqaybohhv5","version":161,"last_at":1800259212000,"status":"scoring","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":43,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":158,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":43,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":159,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"board":[["blue","blue","orange","green","blue","pink","green","orange","pink"],["blue","blue","green","orange","blue","pink","pink","green","pink"],["blue","green","orange","green","blue","green","green","orange","pink"],["blue","pink","blue","orange","blue","blue","pink","blue","pink"],["pink","green","pink","green","island","blue","pink","blue","pink"],["orange","blue","blue","green","green","orange","green","orange","pink"],["green","orange","orange","orange","green","orange","pink","pink","pink"],["orange","orange","orange","orange","blue","orange","green","blue","pink"],["green","green","green","orange","green","blue","orange","pink","pink"]],"hands":[[],[]],"bag":[0,0,0,0],"holds":[["blue","green","orange"],["green","blue","pink"]],"seat":0,"phase":"slide","turns_played":80,"last_slide":{"seat":1,"side":"bottom","line":8,"cell":[8,8]},"over":true},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":86,"last_mover":1,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":"play","position_version":160,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',86,0,NULL,1800259212000,'timers',1800259212000,1831795212000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('eilw7qfhfmmqjtozl3kq5dna','victory','d55a3a8b00ba81003e5def9899db4142456e726ff6b05386fe35c4c726ed8d1d','8517a3b5d27ecc9060757fec427b8db3',1800259212000,'CYCJJ','CYCJJ',4,'[4,{"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"873e5b7508babe6c8c6ee340a70c39636fba0d99f0fafad39471ada682b60f89","host":"yje7gsct73mjpdcqaybohhv5","version":4,"last_at":1800259212000,"status":"lobby","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"hard","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":null,"state":null,"waiting_since":0,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":0,"seats_version":4,"revision":null,"closed_at":null,"result":null,"rematch_id":null}]',0,0,NULL,1800345612000,'timers',1800345612000,31536000000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('inhdi67welcwsks4njvlojq2','victory','00ee96d507d07978a41b7c073346894c7895422997b3e78ab31de4996d208a6e','39f7fb350faa373d84d402a51f9ee57b',1800259212000,'969PV',NULL,7,'[4,{"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null,"track":{"goal":28,"victory_squares":[3,6,9,12,15,18,21,24]}},"commitment":"f553b7505fc60c022e51c076f22b3b71439c875ca44ffb0eabf7ae164c1c277b","host":"yje7gsct73mjpdcqaybohhv5","version":7,"last_at":1800259212000,"status":"abandoned","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":"left","misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":1,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":null,"bot":"easy","bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"track":{"goal":28,"victory_squares":[3,6,9,12,15,18,21,24]},"pawns":[0,0],"hands":[["blue-2","green-4","orange-5","orange-9","purple-1","purple-6","yellow-11"],["blue-5","green-1","green-11","purple-11","red-9","yellow-2","victory"]],"tricks_won":[0,0],"dealer":1,"leader":0,"scale":[],"phase":"play","chooser":null,"trick":[],"last_trick":[],"last_winner":null,"deals":1},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":5,"seats_version":3,"revision":1,"closed_at":1800259212000,"result":null,"rematch_id":null}]',0,0,NULL,NULL,NULL,NULL,1831795212000,1800259212000,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('u5w2p7cj2ctom2xv6qydwmwx','victory','2501a294a1d08debafe134ebbbe7977cab1814aad0be61b2049d5528fa932ccf','837d113bb9be6361c17965b9169a50cd',1800259212000,'PT7N3','PT7N3',5,'[4,{"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"b17f3dae0a532bce442ed4c5e51c65444825d329c901de9726311bd5d88c6727","host":"yje7gsct73mjpdcqaybohhv5","version":5,"last_at":1800259212000,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"pawns":[0,0],"hands":[["green-7","orange-10","orange-11","purple-10","red-2","red-6","red-9"],["orange-5","orange-8","red-3","yellow-1","yellow-3","victory","victory"]],"tricks_won":[0,0],"dealer":1,"leader":0,"scale":[],"phase":"play","chooser":null,"trick":[],"last_trick":[],"last_winner":null,"deals":1},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":5,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',0,1,NULL,1805443212000,'timers',1805443212000,1831795212000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('hsusrbzbot6vzhfo7embslq5','victory','9afb783ab71021072150fbcf545c3dc09ed8a8acccf0e0248348f8cb304da46f','34b428a41b0c6d6050bfa1d903c4a06e',1800259212000,'CFVNV','CFVNV',9,'[4,{"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"153685ad983eb925332c998d949d914944fed5012897207aa598de687b38f84e","host":"yje7gsct73mjpdcqaybohhv5","version":9,"last_at":1800259212000,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":1,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":5,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":1,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":6,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"pawns":[0,1],"hands":[["orange-1","purple-5","purple-7","purple-8","yellow-6","yellow-8"],["green-7","orange-6","orange-9","orange-10","purple-1","red-2"]],"tricks_won":[0,1],"dealer":1,"leader":1,"scale":[],"phase":"scale","chooser":1,"trick":[],"last_trick":[[0,"blue-2"],[1,"blue-5"]],"last_winner":1,"deals":1},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":2,"last_mover":1,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":9,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',2,2,NULL,1805443212000,'timers',1805443212000,1831795212000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('pucg6f6ihl5qwwn53azhu7nb','victory','4cf67771d0f33e9e17c3d6c6bd773a29ec97be7acdfc6d289316bd03aff6bc74','533516998e13ba77f77e3511b517c559',1800259212000,'P6KGT','P6KGT',40,'[4,{"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"dbefd405cbd123205bb2d6e10485f39fca5bb5ab42e3ac23d3ed6f39d32817f2","host":"yje7gsct73mjpdcqaybohhv5","version":40,"last_at":1800259212000,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":11,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":36,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":9,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":31,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"pawns":[6,3],"hands":[["green-4","purple-6","purple-10","red-6","red-9","red-10","victory"],["blue-7","green-10","orange-1","orange-4","orange-5","orange-7","orange-10"]],"tricks_won":[5,2],"dealer":0,"leader":1,"scale":["blue","green","orange","purple","red","yellow"],"phase":"scale","chooser":0,"trick":[],"last_trick":[[1,"victory"],[0,"victory"]],"last_winner":0,"deals":2},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":20,"last_mover":0,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":40,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',20,1,NULL,1805443212000,'timers',1805443212000,1831795212000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('dbat2d2vzd7mdmqayghjgkpu','victory','9f15ffbbd7766af8a1c55661afec0b603d2370b6cebd1dd00b0f30fb85dd6ddb','6850f39f41cadd2c4a539616e44e4a12',1800259212000,'MHHTC','MHHTC',84,'[4,{"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"9df74f14c44d9e645f6ec26edafe2f21e14b9310f03719e0692fa21c64f4d41c","host":"yje7gsct73mjpdcqaybohhv5","version":84,"last_at":1800259212000,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":22,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":80,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":24,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":82,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"pawns":[6,9],"hands":[["green-7","green-11","purple-6","yellow-5","yellow-8"],["red-4","red-5","red-7","red-9","victory"]],"tricks_won":[6,10],"dealer":1,"leader":1,"scale":["blue","green","orange","purple","red","yellow"],"phase":"advance","chooser":1,"trick":[],"last_trick":[[0,"blue-5"],[1,"purple-4"]],"last_winner":1,"deals":3},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":46,"last_mover":1,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":84,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',46,2,NULL,1805443212000,'timers',1805443212000,1831795212000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('jojgdj4yxb3qee62isd6t3st','victory','183f3d8962ecf358c602313806a7f6ec183efd10055003f8047d0541f0f6a60b','4800e281c0ca82eafceed274d6597ebf',1800259212000,'66KXH','66KXH',118,'[4,{"game":"victory","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"turn_seconds":null},"commitment":"4531afbffb999815537a6257c9df9dea44d090fcf3725765e0209f6d1c20fe17","host":"yje7gsct73mjpdcqaybohhv5","version":118,"last_at":1800259212000,"status":"scoring","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":35,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":113,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":30,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":112,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"track":{"goal":12,"victory_squares":[1,2,3,4,5,6,7,9]},"pawns":[12,11],"hands":[["orange-6","orange-10","purple-1","red-10","yellow-9","victory"],["blue-6","blue-7","green-4","green-7","orange-7","yellow-1"]],"tricks_won":[11,11],"dealer":0,"leader":0,"scale":["blue","green","orange","purple","red","yellow"],"phase":"play","chooser":null,"trick":[],"last_trick":[[1,"blue-2"],[0,"blue-5"]],"last_winner":0,"deals":4},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":65,"last_mover":0,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":"play","position_version":117,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',65,0,NULL,1800259212000,'timers',1800259212000,1831795212000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('5xd42yjompiruihq5ycorgte','horses','71b95471cc9e882d53da969959e99e0d6e01accfc4872ecc517932787ed1400d','738ea61ff275a6c7379c592b7fcecd28',1800259212000,'MCKNG','MCKNG',7,'[4,{"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"3bcba70fbaf462eed3411ecdc202f96498ccc1878ba30e017a6303fddedf4a01","host":"yje7gsct73mjpdcqaybohhv5","version":7,"last_at":1800259240800,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":[1800259240800,1800345640800],"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":false,"handicaps":[0,0],"won":[[],[]],"roller":0,"reveals":[null,null],"layout":["rosette-3","yellow","orange-red","rosette-5","purple","red","blue-red","blue-green","rosette-4","blue","green-red","green-orange","orange","rosette-1","orange-purple","green","orange-yellow","purple-red","purple-yellow","blue-orange","rosette-2","blue-purple","green-purple","green-yellow","blue-yellow","red-yellow"],"round":1,"dice":["blue","purple"],"grabs":[],"missed":[],"interrupted":[],"last_round":null,"even_up":false},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":6,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',0,3,NULL,1800518412000,'timers',1800518412000,1800518412000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('2ob35s7gpsyvociwbg7o4coy','horses','5214e4458808dc75bcb163f2187459f40149eaee5cef78849564383447d8f2e1','b136e4cd78e15ca08b8b80dd8115f5f6',1800259212000,'CG9XH','CG9XH',8,'[4,{"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"bf82c2f1bae338074fd7ab12299f642f1a4a48a81ffe4a133c484084fdcccdaf","host":"yje7gsct73mjpdcqaybohhv5","version":8,"last_at":1800259240800,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":1,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212000,"changes":0,"resigned_at":null,"before_last_move":6,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":[1800259240800,1800345640800],"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":false,"handicaps":[0,0],"won":[[],[]],"roller":0,"reveals":[1800259212800,null],"layout":["orange","purple-yellow","rosette-4","red-yellow","rosette-5","purple","blue-orange","purple-red","green-yellow","orange-yellow","blue-purple","orange-purple","green-red","blue","rosette-2","blue-green","blue-yellow","orange-red","rosette-3","red","blue-red","green-purple","yellow","green","green-orange","rosette-1"],"round":1,"dice":["green","purple"],"grabs":[],"missed":[],"interrupted":[],"last_round":null,"even_up":false},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":1,"last_mover":0,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":7,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',1,3,NULL,1800259232800,'timers',1800259232800,1800604812000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('f7zwxyawup2zvlzk2gjgt2w5','horses','7053f57327f7f15013f7219c3d9c7e11eda7f762a7b3d2253a9c0489acb71149','52ce94adce8c8b7f19814d3560f46d58',1800259212000,'VWGGC','VWGGC',9,'[4,{"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"175124f296fb8467f3283c358ab37dd4ff3b0e9ab2c2f60db4457008090ab180","host":"yje7gsct73mjpdcqaybohhv5","version":9,"last_at":1800259240800,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":2,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259212800,"changes":0,"resigned_at":null,"before_last_move":7,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":[1800259240800,1800345640800],"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":false,"handicaps":[0,0],"won":[[],[]],"roller":0,"reveals":[1800259212800,null],"layout":["green-yellow","green-orange","orange","rosette-4","orange-purple","orange-yellow","red","blue-yellow","orange-red","blue-red","purple-yellow","green-red","rosette-3","rosette-1","green-purple","blue","green","yellow","red-yellow","rosette-5","purple","purple-red","blue-green","rosette-2","blue-orange","blue-purple"],"round":1,"dice":["green","green"],"grabs":[{"seat":0,"tile":"green","ms":0}],"missed":[],"interrupted":[],"last_round":null,"even_up":false},"waiting_since":1800259212000,"time_given_at":0,"missed":null,"moves":2,"last_mover":0,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":8,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',2,2,NULL,1800604812000,'timers',1800604812000,1800604812000,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('sqwsfncvh2k3xryecdwy5hmj','horses','98feed556fe5fe70a41e278304125224fb2c7e828319f846a4a0cfe7d82de88a','792b0645847eb348611618ae6175c8b0',1800259212800,'GQWHR','GQWHR',10,'[4,{"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"7aa16ba12e238646fbfc84503349bc1e0f02830df01cfff9feffc66918848538","host":"yje7gsct73mjpdcqaybohhv5","version":10,"last_at":1800259240800,"status":"playing","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":2,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259213600,"changes":0,"resigned_at":null,"before_last_move":7,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":1,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259213600,"changes":0,"resigned_at":null,"before_last_move":8,"holiday":[1800259240800,1800345640800],"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":false,"handicaps":[0,0],"won":[[],[]],"roller":0,"reveals":[1800259213600,1800259214400],"layout":["rosette-4","green-yellow","red","blue","green-purple","blue-orange","blue-yellow","orange","rosette-1","orange-red","rosette-5","blue-purple","green","purple-yellow","orange-purple","orange-yellow","rosette-2","purple-red","green-red","green-orange","blue-green","yellow","blue-red","rosette-3","red-yellow","purple"],"round":1,"dice":["red","blue"],"grabs":[{"seat":0,"tile":"blue-red","ms":0}],"missed":[],"interrupted":[],"last_round":null,"even_up":false},"waiting_since":1800259212800,"time_given_at":0,"missed":null,"moves":3,"last_mover":1,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":9,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',3,2,NULL,1800259234400,'timers',1800259234400,1831795212800,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('k3p7myt6nto3mlh5xdbukr55','horses','cd518fcad6008172196a69130f1b649bd5f13b2659d529607b15c0f804ad44e3','5e569ccc6b4fe42445710ed761c6b366',1800259213600,'33KNY','33KNY',108,'[4,{"game":"horses","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":259200},"commitment":"895e18298664c20148d1abf2e90ea31665b802f174bfe1b9243dd3d5d3a77c3d","host":"yje7gsct73mjpdcqaybohhv5","version":108,"last_at":1800259240800,"status":"scoring","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":34,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259240000,"changes":0,"resigned_at":null,"before_last_move":103,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":34,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259240800,"changes":0,"resigned_at":null,"before_last_move":105,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"live":false,"handicaps":[0,0],"won":[["blue-purple","blue","orange-yellow","purple","green-yellow","purple-red","orange-red","rosette-1","rosette-2","purple-yellow","blue-green","green-purple","rosette-3","blue-orange","green-red","rosette-4","rosette-5"],[]],"roller":0,"reveals":[null,null],"layout":["blue-green","purple-yellow","blue-red","orange","red-yellow","purple-red","green-yellow","rosette-3","rosette-4","green-red","orange-yellow","blue","blue-orange","rosette-5","red","green","rosette-1","rosette-2","yellow","blue-yellow","orange-red","purple","green-purple","blue-purple","orange-purple","green-orange"],"round":18,"dice":[],"grabs":[],"missed":[],"interrupted":[],"last_round":{"round":17,"dice":["orange","red"],"target":"rosette-5","winner":0,"grabs":[{"seat":0,"tile":"rosette-5","ms":0},{"seat":1,"tile":"rosette-5","ms":0}],"stolen":null},"even_up":false},"waiting_since":1800259240800,"time_given_at":0,"missed":null,"moves":68,"last_mover":1,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":"play","position_version":107,"seats_version":3,"revision":1,"closed_at":null,"result":null,"rematch_id":null}]',68,0,NULL,1800259240800,'timers',1800259240800,1831795240800,NULL,NULL,0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('kldinrdlkppmv6e5wlxi2ecs','kraby','e707105b776dc663b4371db8139f43212711603d67c3d26078498ee55f03fc81','b63f160bd7bd7a8130a81a6ec17ac026',1800259240800,'FPYF6',NULL,15,'[4,{"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"c3160504a727281c356a994f4ef9a925ce594e6ddf1213a16415f9c7253d1465","host":null,"version":15,"last_at":1800259240800,"status":"finished","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":true,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":2,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259240800,"changes":0,"resigned_at":null,"before_last_move":7,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":"resigned","misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":1,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259240800,"changes":0,"resigned_at":13,"before_last_move":10,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"board":[[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,"island","pink","pink",null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null]],"hands":[["green","green","orange","orange","orange","pink"],["blue","blue","orange","orange","pink","pink"]],"bag":[18,18,15,15],"holds":[[null,null,null],[null,null,null]],"seat":1,"phase":"claim","turns_played":1,"last_slide":{"seat":1,"side":"right","line":4,"cell":[4,6]},"over":false},"waiting_since":1800259240800,"time_given_at":0,"missed":null,"moves":3,"last_mover":1,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":"resignation","position_version":12,"seats_version":3,"revision":1,"closed_at":1800259240800,"result":{"game":"kraby","winners":[0],"scores":[0,0],"values":{"blue":0,"green":0,"orange":0,"pink":0},"groups":[{"colour":"pink","cells":[[4,5],[4,6]],"points":0}],"holds":[[],[]]},"rematch_id":null}]',3,0,1,NULL,NULL,NULL,1831795240800,1800259240800,'duncs5vvm5c6ptwftcktozia',0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('llzohso74u3mejxdwmj5qul6','kraby','58d98239e5e08698a66e1682e1d37573276f2dee0161194291b1fd02e1fb1e57','e5e7199b7e07f1841d0253de0d1051c6',1800259240800,'N3VTW','N3VTW',4,'[4,{"game":"kraby","options":{"pace":"live","bot_delay_ms":700,"bot_think_ms":700,"hints":false,"turn_seconds":null},"commitment":"d935fc3e4a0208531f7ee666f7d3d2ffba43249d0f7bea6ade515a450f17ecca","host":null,"version":4,"last_at":1800259240800,"status":"lobby","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":true,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":null,"state":null,"waiting_since":0,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":0,"seats_version":3,"revision":null,"closed_at":null,"result":null,"rematch_id":null}]',0,0,NULL,1831795240800,'timers',1831795240800,31536000000,NULL,'duncs5vvm5c6ptwftcktozia',0,'yje7gsct73mjpdcqaybohhv5');
INSERT INTO "tables" VALUES('3btsgo5ttwmuez4gkt6oosdd','kraby','df67e430930e7da4a21afc48116a878dd5730abddb329c56d2e28188b055ca59','45a50adb861d384f1ae40d9d5bfd8e4d',1800259240800,'WQKQT','WQKQT',2,'[4,{"game":"kraby","options":{"pace":"live","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"turn_seconds":null},"commitment":"43ce01a3cc83406adf290b4eed001170a3bf37647df85d8131d920bd792da838","host":"42rwhoqggdgdlfhc2mns777u","version":2,"last_at":1800259240800,"status":"lobby","seats":[{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]}],"nonces":[],"handicaps_ms":null,"state":null,"waiting_since":0,"time_given_at":0,"missed":null,"moves":0,"last_mover":null,"revealed":false,"takeback":null,"undone_alone":false,"ended_by":null,"position_version":0,"seats_version":2,"revision":null,"closed_at":null,"result":null,"rematch_id":null}]',0,0,NULL,1800345640800,'timers',1800345640800,31536000000,NULL,NULL,0,'42rwhoqggdgdlfhc2mns777u');
INSERT INTO "tables" VALUES('lnutd4fkkbz7ldtk24w6hq74','victory','84752a815ab6c9218735ba8bdbeeb3a0d9d3143804b3c06b3189722308c03156','d21a4b43149e8be96ef00c36f4dca89b',1800259240800,'36JPY',NULL,13,'[4,{"game":"victory","options":{"pace":"async","bot_delay_ms":0,"bot_think_ms":10,"hints":false,"takebacks":true,"turn_seconds":259200,"track":{"goal":28,"victory_squares":[3,6,9,12,15,18,21,24]}},"commitment":"9b38dea8f77522698f348df24995e9045ef16af22387419a14fc550bfc68555b","host":"yje7gsct73mjpdcqaybohhv5","version":13,"last_at":1800259240800,"status":"finished","seats":[{"player":"yje7gsct73mjpdcqaybohhv5","bot":null,"bot_number":null,"absence":null,"misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":true,"expelled":false,"acted_at":1800259240800,"changes":1,"resigned_at":null,"before_last_move":null,"holiday":null,"saved":[0,0]},{"player":"42rwhoqggdgdlfhc2mns777u","bot":null,"bot_number":null,"absence":"resigned","misses":0,"auto_play":false,"nonces_added":0,"goes_first":false,"handicap_ms":0,"former_player":null,"earlier":[],"covered_by_host":false,"co_host":false,"moves":0,"stand_in_moves":0,"has_moved":false,"expelled":false,"acted_at":0,"changes":0,"resigned_at":11,"before_last_move":null,"holiday":[1800259240800,1800345640800],"saved":[0,0]}],"nonces":[],"handicaps_ms":[0,0],"state":{"track":{"goal":28,"victory_squares":[3,6,9,12,15,18,21,24]},"pawns":[0,0],"hands":[["blue-5","blue-10","orange-3","orange-6","orange-8","yellow-3","yellow-8"],["green-5","green-6","orange-2","purple-1","purple-10","red-9","yellow-1"]],"tricks_won":[0,0],"dealer":1,"leader":0,"scale":[],"phase":"play","chooser":null,"trick":[],"last_trick":[],"last_winner":null,"deals":1},"waiting_since":1800259240800,"time_given_at":0,"missed":null,"moves":1,"last_mover":null,"revealed":true,"takeback":null,"undone_alone":false,"ended_by":"resignation","position_version":10,"seats_version":3,"revision":1,"closed_at":1800259240800,"result":{"game":"victory","winners":[0],"scores":[0,0],"tricks":[0,0],"deals":1},"rematch_id":null}]',1,0,1,NULL,NULL,NULL,1831795240800,1800259240800,NULL,0,'yje7gsct73mjpdcqaybohhv5');
CREATE TABLE tickets (
	code_hash TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	expires_at BIGINT, 
	used_with_key TEXT, 
	used_for_token TEXT, 
	PRIMARY KEY (code_hash)
);
INSERT INTO "tickets" VALUES('6db2330298250d68e706b3a628848087753c915daec8412b209fc492d44a8aeb','recovery','yje7gsct73mjpdcqaybohhv5',NULL,NULL,NULL);
CREATE TABLE uptime (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	wall_origin BIGINT NOT NULL, 
	clock_origin BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
CREATE TABLE visits (
	table_id TEXT NOT NULL, 
	visitor TEXT NOT NULL, 
	process_id TEXT NOT NULL, 
	PRIMARY KEY (table_id, visitor, process_id)
)
 WITHOUT ROWID

;
CREATE TABLE wakeups (
	id INTEGER NOT NULL, 
	commit_id TEXT NOT NULL, 
	topics TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "wakeups" VALUES(1,'56798888a7a833c2.1','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(2,'56798888a7a833c2.2','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(3,'56798888a7a833c2.3','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(4,'56798888a7a833c2.4','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(5,'56798888a7a833c2.5','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(6,'56798888a7a833c2.6','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(7,'56798888a7a833c2.7','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(8,'56798888a7a833c2.8','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(9,'56798888a7a833c2.9','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(10,'56798888a7a833c2.10','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(11,'56798888a7a833c2.11','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(12,'56798888a7a833c2.12','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(13,'56798888a7a833c2.13','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(14,'56798888a7a833c2.14','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(15,'56798888a7a833c2.15','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(16,'56798888a7a833c2.16','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(17,'56798888a7a833c2.17','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(18,'56798888a7a833c2.18','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(19,'56798888a7a833c2.19','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(20,'56798888a7a833c2.20','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(21,'56798888a7a833c2.21','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(22,'56798888a7a833c2.22','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(23,'56798888a7a833c2.23','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(24,'56798888a7a833c2.24','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(25,'56798888a7a833c2.25','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(26,'56798888a7a833c2.26','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(27,'56798888a7a833c2.27','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(28,'56798888a7a833c2.28','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(29,'56798888a7a833c2.29','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(30,'56798888a7a833c2.30','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(31,'56798888a7a833c2.31','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(32,'56798888a7a833c2.32','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(33,'56798888a7a833c2.33','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(34,'56798888a7a833c2.34','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(35,'56798888a7a833c2.35','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(36,'56798888a7a833c2.36','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(37,'56798888a7a833c2.37','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(38,'56798888a7a833c2.38','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(39,'56798888a7a833c2.39','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(40,'56798888a7a833c2.40','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(41,'56798888a7a833c2.41','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(42,'56798888a7a833c2.42','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(43,'56798888a7a833c2.43','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(44,'56798888a7a833c2.44','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(45,'56798888a7a833c2.45','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(46,'56798888a7a833c2.46','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(47,'56798888a7a833c2.47','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(48,'56798888a7a833c2.48','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(49,'56798888a7a833c2.49','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(50,'56798888a7a833c2.50','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(51,'56798888a7a833c2.51','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(52,'56798888a7a833c2.52','due table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(53,'56798888a7a833c2.53','table:awdcgvdddgu255tihxjoyqyw player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(54,'56798888a7a833c2.54','table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(55,'56798888a7a833c2.55','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(56,'56798888a7a833c2.56','table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(57,'56798888a7a833c2.57','table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(58,'56798888a7a833c2.58','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(59,'56798888a7a833c2.59','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(60,'56798888a7a833c2.60','table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(61,'56798888a7a833c2.61','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(62,'56798888a7a833c2.62','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(63,'56798888a7a833c2.63','table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(64,'56798888a7a833c2.64','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(65,'56798888a7a833c2.65','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(66,'56798888a7a833c2.66','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(67,'56798888a7a833c2.67','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(68,'56798888a7a833c2.68','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(69,'56798888a7a833c2.69','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(70,'56798888a7a833c2.70','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(71,'56798888a7a833c2.71','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(72,'56798888a7a833c2.72','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(73,'56798888a7a833c2.73','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(74,'56798888a7a833c2.74','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(75,'56798888a7a833c2.75','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(76,'56798888a7a833c2.76','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(77,'56798888a7a833c2.77','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(78,'56798888a7a833c2.78','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(79,'56798888a7a833c2.79','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(80,'56798888a7a833c2.80','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(81,'56798888a7a833c2.81','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(82,'56798888a7a833c2.82','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(83,'56798888a7a833c2.83','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(84,'56798888a7a833c2.84','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(85,'56798888a7a833c2.85','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(86,'56798888a7a833c2.86','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(87,'56798888a7a833c2.87','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(88,'56798888a7a833c2.88','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(89,'56798888a7a833c2.89','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(90,'56798888a7a833c2.90','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(91,'56798888a7a833c2.91','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(92,'56798888a7a833c2.92','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(93,'56798888a7a833c2.93','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(94,'56798888a7a833c2.94','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(95,'56798888a7a833c2.95','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(96,'56798888a7a833c2.96','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(97,'56798888a7a833c2.97','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(98,'56798888a7a833c2.98','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(99,'56798888a7a833c2.99','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(100,'56798888a7a833c2.100','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(101,'56798888a7a833c2.101','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(102,'56798888a7a833c2.102','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(103,'56798888a7a833c2.103','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(104,'56798888a7a833c2.104','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(105,'56798888a7a833c2.105','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(106,'56798888a7a833c2.106','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(107,'56798888a7a833c2.107','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(108,'56798888a7a833c2.108','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(109,'56798888a7a833c2.109','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(110,'56798888a7a833c2.110','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(111,'56798888a7a833c2.111','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(112,'56798888a7a833c2.112','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(113,'56798888a7a833c2.113','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(114,'56798888a7a833c2.114','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(115,'56798888a7a833c2.115','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(116,'56798888a7a833c2.116','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(117,'56798888a7a833c2.117','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(118,'56798888a7a833c2.118','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(119,'56798888a7a833c2.119','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(120,'56798888a7a833c2.120','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(121,'56798888a7a833c2.121','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(122,'56798888a7a833c2.122','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(123,'56798888a7a833c2.123','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(124,'56798888a7a833c2.124','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(125,'56798888a7a833c2.125','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(126,'56798888a7a833c2.126','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(127,'56798888a7a833c2.127','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(128,'56798888a7a833c2.128','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(129,'56798888a7a833c2.129','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(130,'56798888a7a833c2.130','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(131,'56798888a7a833c2.131','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(132,'56798888a7a833c2.132','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(133,'56798888a7a833c2.133','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(134,'56798888a7a833c2.134','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(135,'56798888a7a833c2.135','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(136,'56798888a7a833c2.136','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(137,'56798888a7a833c2.137','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(138,'56798888a7a833c2.138','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(139,'56798888a7a833c2.139','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(140,'56798888a7a833c2.140','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(141,'56798888a7a833c2.141','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(142,'56798888a7a833c2.142','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(143,'56798888a7a833c2.143','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(144,'56798888a7a833c2.144','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(145,'56798888a7a833c2.145','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(146,'56798888a7a833c2.146','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(147,'56798888a7a833c2.147','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(148,'56798888a7a833c2.148','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(149,'56798888a7a833c2.149','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(150,'56798888a7a833c2.150','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(151,'56798888a7a833c2.151','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(152,'56798888a7a833c2.152','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(153,'56798888a7a833c2.153','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(154,'56798888a7a833c2.154','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(155,'56798888a7a833c2.155','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(156,'56798888a7a833c2.156','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(157,'56798888a7a833c2.157','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(158,'56798888a7a833c2.158','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(159,'56798888a7a833c2.159','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(160,'56798888a7a833c2.160','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(161,'56798888a7a833c2.161','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(162,'56798888a7a833c2.162','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(163,'56798888a7a833c2.163','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(164,'56798888a7a833c2.164','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(165,'56798888a7a833c2.165','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(166,'56798888a7a833c2.166','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(167,'56798888a7a833c2.167','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(168,'56798888a7a833c2.168','due table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(169,'56798888a7a833c2.169','table:t2s5mc4c5be4qganze7s72pc player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(170,'56798888a7a833c2.170','table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(171,'56798888a7a833c2.171','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(172,'56798888a7a833c2.172','table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(173,'56798888a7a833c2.173','table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(174,'56798888a7a833c2.174','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(175,'56798888a7a833c2.175','table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(176,'56798888a7a833c2.176','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(177,'56798888a7a833c2.177','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(178,'56798888a7a833c2.178','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(179,'56798888a7a833c2.179','table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(180,'56798888a7a833c2.180','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(181,'56798888a7a833c2.181','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(182,'56798888a7a833c2.182','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(183,'56798888a7a833c2.183','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(184,'56798888a7a833c2.184','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(185,'56798888a7a833c2.185','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(186,'56798888a7a833c2.186','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(187,'56798888a7a833c2.187','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(188,'56798888a7a833c2.188','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(189,'56798888a7a833c2.189','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(190,'56798888a7a833c2.190','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(191,'56798888a7a833c2.191','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(192,'56798888a7a833c2.192','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(193,'56798888a7a833c2.193','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(194,'56798888a7a833c2.194','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(195,'56798888a7a833c2.195','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(196,'56798888a7a833c2.196','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(197,'56798888a7a833c2.197','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(198,'56798888a7a833c2.198','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(199,'56798888a7a833c2.199','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(200,'56798888a7a833c2.200','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(201,'56798888a7a833c2.201','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(202,'56798888a7a833c2.202','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(203,'56798888a7a833c2.203','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(204,'56798888a7a833c2.204','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(205,'56798888a7a833c2.205','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(206,'56798888a7a833c2.206','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(207,'56798888a7a833c2.207','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(208,'56798888a7a833c2.208','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(209,'56798888a7a833c2.209','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(210,'56798888a7a833c2.210','due table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(211,'56798888a7a833c2.211','table:e6n7nmxle4u674t5druzpvn4 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(212,'56798888a7a833c2.212','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(213,'56798888a7a833c2.213','table:qmn3alm5swyitgupdq4mmdyk player:yje7gsct73mjpdcqaybohhv5 table:e6n7nmxle4u674t5druzpvn4');
INSERT INTO "wakeups" VALUES(214,'56798888a7a833c2.214','table:5lkiro26vcd3hv6gizyv4nze player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(215,'56798888a7a833c2.215','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(216,'56798888a7a833c2.216','table:5lkiro26vcd3hv6gizyv4nze player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(217,'56798888a7a833c2.217','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(218,'56798888a7a833c2.218','table:5lkiro26vcd3hv6gizyv4nze player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(219,'56798888a7a833c2.219','table:25tbopxeiq3ubkclmkwdq5hr player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(220,'56798888a7a833c2.220','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(221,'56798888a7a833c2.221','table:25tbopxeiq3ubkclmkwdq5hr player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(222,'56798888a7a833c2.222','table:25tbopxeiq3ubkclmkwdq5hr player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(223,'56798888a7a833c2.223','table:25tbopxeiq3ubkclmkwdq5hr player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(224,'56798888a7a833c2.224','table:wtjiallvlniqyhjdkwxa6y2p player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(225,'56798888a7a833c2.225','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(226,'56798888a7a833c2.226','table:wtjiallvlniqyhjdkwxa6y2p player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(227,'56798888a7a833c2.227','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(228,'56798888a7a833c2.228','table:wtjiallvlniqyhjdkwxa6y2p player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(229,'56798888a7a833c2.229','table:djuvcytvpvz63jyyevg6frda player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(230,'56798888a7a833c2.230','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(231,'56798888a7a833c2.231','table:djuvcytvpvz63jyyevg6frda player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(232,'56798888a7a833c2.232','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(233,'56798888a7a833c2.233','table:djuvcytvpvz63jyyevg6frda player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(234,'56798888a7a833c2.234','table:djuvcytvpvz63jyyevg6frda player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(235,'56798888a7a833c2.235','table:lsyeowlr4kki3ynvqringjvs player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(236,'56798888a7a833c2.236','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(237,'56798888a7a833c2.237','table:lsyeowlr4kki3ynvqringjvs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(238,'56798888a7a833c2.238','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(239,'56798888a7a833c2.239','table:lsyeowlr4kki3ynvqringjvs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(240,'56798888a7a833c2.240','table:lsyeowlr4kki3ynvqringjvs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(241,'56798888a7a833c2.241','due table:lsyeowlr4kki3ynvqringjvs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(242,'56798888a7a833c2.242','table:dfzhfpkrbqooyh5ey6a3t2bn player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(243,'56798888a7a833c2.243','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(244,'56798888a7a833c2.244','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(245,'56798888a7a833c2.245','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(246,'56798888a7a833c2.246','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(247,'56798888a7a833c2.247','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(248,'56798888a7a833c2.248','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(249,'56798888a7a833c2.249','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(250,'56798888a7a833c2.250','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(251,'56798888a7a833c2.251','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(252,'56798888a7a833c2.252','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(253,'56798888a7a833c2.253','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(254,'56798888a7a833c2.254','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(255,'56798888a7a833c2.255','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(256,'56798888a7a833c2.256','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(257,'56798888a7a833c2.257','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(258,'56798888a7a833c2.258','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(259,'56798888a7a833c2.259','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(260,'56798888a7a833c2.260','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(261,'56798888a7a833c2.261','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(262,'56798888a7a833c2.262','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(263,'56798888a7a833c2.263','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(264,'56798888a7a833c2.264','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(265,'56798888a7a833c2.265','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(266,'56798888a7a833c2.266','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(267,'56798888a7a833c2.267','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(268,'56798888a7a833c2.268','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(269,'56798888a7a833c2.269','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(270,'56798888a7a833c2.270','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(271,'56798888a7a833c2.271','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(272,'56798888a7a833c2.272','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(273,'56798888a7a833c2.273','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(274,'56798888a7a833c2.274','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(275,'56798888a7a833c2.275','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(276,'56798888a7a833c2.276','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(277,'56798888a7a833c2.277','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(278,'56798888a7a833c2.278','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(279,'56798888a7a833c2.279','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(280,'56798888a7a833c2.280','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(281,'56798888a7a833c2.281','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(282,'56798888a7a833c2.282','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(283,'56798888a7a833c2.283','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(284,'56798888a7a833c2.284','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(285,'56798888a7a833c2.285','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(286,'56798888a7a833c2.286','table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(287,'56798888a7a833c2.287','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(288,'56798888a7a833c2.288','due table:dfzhfpkrbqooyh5ey6a3t2bn player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(289,'56798888a7a833c2.289','table:bwywdbodgtblcnyx3fnma2lh player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(290,'56798888a7a833c2.290','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(291,'56798888a7a833c2.291','table:bwywdbodgtblcnyx3fnma2lh player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(292,'56798888a7a833c2.292','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(293,'56798888a7a833c2.293','table:bwywdbodgtblcnyx3fnma2lh player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(294,'56798888a7a833c2.294','table:ezvjjxxuoupxyhcarrtionkf player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(295,'56798888a7a833c2.295','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(296,'56798888a7a833c2.296','table:ezvjjxxuoupxyhcarrtionkf player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(297,'56798888a7a833c2.297','table:ezvjjxxuoupxyhcarrtionkf player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(298,'56798888a7a833c2.298','table:ezvjjxxuoupxyhcarrtionkf player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(299,'56798888a7a833c2.299','table:ywnajecnshb2yzfvdgwn6ops player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(300,'56798888a7a833c2.300','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(301,'56798888a7a833c2.301','table:ywnajecnshb2yzfvdgwn6ops player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(302,'56798888a7a833c2.302','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(303,'56798888a7a833c2.303','table:ywnajecnshb2yzfvdgwn6ops player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(304,'56798888a7a833c2.304','table:2wzrk2ermu5c6aeelml2nzz5 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(305,'56798888a7a833c2.305','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(306,'56798888a7a833c2.306','table:2wzrk2ermu5c6aeelml2nzz5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(307,'56798888a7a833c2.307','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(308,'56798888a7a833c2.308','table:2wzrk2ermu5c6aeelml2nzz5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(309,'56798888a7a833c2.309','table:2wzrk2ermu5c6aeelml2nzz5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(310,'56798888a7a833c2.310','table:557hw7ocb7tg3ffrtig3do5y player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(311,'56798888a7a833c2.311','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(312,'56798888a7a833c2.312','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(313,'56798888a7a833c2.313','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(314,'56798888a7a833c2.314','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(315,'56798888a7a833c2.315','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(316,'56798888a7a833c2.316','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(317,'56798888a7a833c2.317','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(318,'56798888a7a833c2.318','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(319,'56798888a7a833c2.319','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(320,'56798888a7a833c2.320','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(321,'56798888a7a833c2.321','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(322,'56798888a7a833c2.322','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(323,'56798888a7a833c2.323','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(324,'56798888a7a833c2.324','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(325,'56798888a7a833c2.325','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(326,'56798888a7a833c2.326','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(327,'56798888a7a833c2.327','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(328,'56798888a7a833c2.328','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(329,'56798888a7a833c2.329','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(330,'56798888a7a833c2.330','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(331,'56798888a7a833c2.331','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(332,'56798888a7a833c2.332','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(333,'56798888a7a833c2.333','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(334,'56798888a7a833c2.334','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(335,'56798888a7a833c2.335','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(336,'56798888a7a833c2.336','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(337,'56798888a7a833c2.337','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(338,'56798888a7a833c2.338','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(339,'56798888a7a833c2.339','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(340,'56798888a7a833c2.340','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(341,'56798888a7a833c2.341','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(342,'56798888a7a833c2.342','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(343,'56798888a7a833c2.343','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(344,'56798888a7a833c2.344','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(345,'56798888a7a833c2.345','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(346,'56798888a7a833c2.346','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(347,'56798888a7a833c2.347','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(348,'56798888a7a833c2.348','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(349,'56798888a7a833c2.349','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(350,'56798888a7a833c2.350','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(351,'56798888a7a833c2.351','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(352,'56798888a7a833c2.352','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(353,'56798888a7a833c2.353','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(354,'56798888a7a833c2.354','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(355,'56798888a7a833c2.355','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(356,'56798888a7a833c2.356','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(357,'56798888a7a833c2.357','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(358,'56798888a7a833c2.358','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(359,'56798888a7a833c2.359','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(360,'56798888a7a833c2.360','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(361,'56798888a7a833c2.361','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(362,'56798888a7a833c2.362','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(363,'56798888a7a833c2.363','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(364,'56798888a7a833c2.364','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(365,'56798888a7a833c2.365','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(366,'56798888a7a833c2.366','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(367,'56798888a7a833c2.367','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(368,'56798888a7a833c2.368','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(369,'56798888a7a833c2.369','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(370,'56798888a7a833c2.370','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(371,'56798888a7a833c2.371','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(372,'56798888a7a833c2.372','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(373,'56798888a7a833c2.373','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(374,'56798888a7a833c2.374','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(375,'56798888a7a833c2.375','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(376,'56798888a7a833c2.376','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(377,'56798888a7a833c2.377','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(378,'56798888a7a833c2.378','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(379,'56798888a7a833c2.379','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(380,'56798888a7a833c2.380','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(381,'56798888a7a833c2.381','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(382,'56798888a7a833c2.382','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(383,'56798888a7a833c2.383','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(384,'56798888a7a833c2.384','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(385,'56798888a7a833c2.385','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(386,'56798888a7a833c2.386','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(387,'56798888a7a833c2.387','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(388,'56798888a7a833c2.388','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(389,'56798888a7a833c2.389','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(390,'56798888a7a833c2.390','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(391,'56798888a7a833c2.391','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(392,'56798888a7a833c2.392','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(393,'56798888a7a833c2.393','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(394,'56798888a7a833c2.394','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(395,'56798888a7a833c2.395','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(396,'56798888a7a833c2.396','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(397,'56798888a7a833c2.397','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(398,'56798888a7a833c2.398','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(399,'56798888a7a833c2.399','table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(400,'56798888a7a833c2.400','due table:557hw7ocb7tg3ffrtig3do5y player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(401,'56798888a7a833c2.401','table:eilw7qfhfmmqjtozl3kq5dna player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(402,'56798888a7a833c2.402','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(403,'56798888a7a833c2.403','table:eilw7qfhfmmqjtozl3kq5dna player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(404,'56798888a7a833c2.404','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(405,'56798888a7a833c2.405','table:eilw7qfhfmmqjtozl3kq5dna player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(406,'56798888a7a833c2.406','table:inhdi67welcwsks4njvlojq2 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(407,'56798888a7a833c2.407','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(408,'56798888a7a833c2.408','table:inhdi67welcwsks4njvlojq2 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(409,'56798888a7a833c2.409','table:inhdi67welcwsks4njvlojq2 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(410,'56798888a7a833c2.410','table:inhdi67welcwsks4njvlojq2 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(411,'56798888a7a833c2.411','table:u5w2p7cj2ctom2xv6qydwmwx player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(412,'56798888a7a833c2.412','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(413,'56798888a7a833c2.413','table:u5w2p7cj2ctom2xv6qydwmwx player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(414,'56798888a7a833c2.414','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(415,'56798888a7a833c2.415','table:u5w2p7cj2ctom2xv6qydwmwx player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(416,'56798888a7a833c2.416','table:hsusrbzbot6vzhfo7embslq5 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(417,'56798888a7a833c2.417','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(418,'56798888a7a833c2.418','table:hsusrbzbot6vzhfo7embslq5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(419,'56798888a7a833c2.419','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(420,'56798888a7a833c2.420','table:hsusrbzbot6vzhfo7embslq5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(421,'56798888a7a833c2.421','table:hsusrbzbot6vzhfo7embslq5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(422,'56798888a7a833c2.422','table:hsusrbzbot6vzhfo7embslq5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(423,'56798888a7a833c2.423','table:pucg6f6ihl5qwwn53azhu7nb player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(424,'56798888a7a833c2.424','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(425,'56798888a7a833c2.425','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(426,'56798888a7a833c2.426','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(427,'56798888a7a833c2.427','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(428,'56798888a7a833c2.428','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(429,'56798888a7a833c2.429','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(430,'56798888a7a833c2.430','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(431,'56798888a7a833c2.431','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(432,'56798888a7a833c2.432','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(433,'56798888a7a833c2.433','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(434,'56798888a7a833c2.434','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(435,'56798888a7a833c2.435','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(436,'56798888a7a833c2.436','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(437,'56798888a7a833c2.437','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(438,'56798888a7a833c2.438','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(439,'56798888a7a833c2.439','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(440,'56798888a7a833c2.440','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(441,'56798888a7a833c2.441','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(442,'56798888a7a833c2.442','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(443,'56798888a7a833c2.443','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(444,'56798888a7a833c2.444','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(445,'56798888a7a833c2.445','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(446,'56798888a7a833c2.446','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(447,'56798888a7a833c2.447','table:pucg6f6ihl5qwwn53azhu7nb player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(448,'56798888a7a833c2.448','table:dbat2d2vzd7mdmqayghjgkpu player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(449,'56798888a7a833c2.449','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(450,'56798888a7a833c2.450','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(451,'56798888a7a833c2.451','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(452,'56798888a7a833c2.452','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(453,'56798888a7a833c2.453','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(454,'56798888a7a833c2.454','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(455,'56798888a7a833c2.455','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(456,'56798888a7a833c2.456','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(457,'56798888a7a833c2.457','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(458,'56798888a7a833c2.458','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(459,'56798888a7a833c2.459','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(460,'56798888a7a833c2.460','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(461,'56798888a7a833c2.461','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(462,'56798888a7a833c2.462','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(463,'56798888a7a833c2.463','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(464,'56798888a7a833c2.464','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(465,'56798888a7a833c2.465','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(466,'56798888a7a833c2.466','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(467,'56798888a7a833c2.467','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(468,'56798888a7a833c2.468','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(469,'56798888a7a833c2.469','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(470,'56798888a7a833c2.470','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(471,'56798888a7a833c2.471','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(472,'56798888a7a833c2.472','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(473,'56798888a7a833c2.473','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(474,'56798888a7a833c2.474','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(475,'56798888a7a833c2.475','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(476,'56798888a7a833c2.476','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(477,'56798888a7a833c2.477','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(478,'56798888a7a833c2.478','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(479,'56798888a7a833c2.479','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(480,'56798888a7a833c2.480','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(481,'56798888a7a833c2.481','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(482,'56798888a7a833c2.482','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(483,'56798888a7a833c2.483','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(484,'56798888a7a833c2.484','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(485,'56798888a7a833c2.485','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(486,'56798888a7a833c2.486','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(487,'56798888a7a833c2.487','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(488,'56798888a7a833c2.488','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(489,'56798888a7a833c2.489','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(490,'56798888a7a833c2.490','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(491,'56798888a7a833c2.491','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(492,'56798888a7a833c2.492','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(493,'56798888a7a833c2.493','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(494,'56798888a7a833c2.494','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(495,'56798888a7a833c2.495','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(496,'56798888a7a833c2.496','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(497,'56798888a7a833c2.497','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(498,'56798888a7a833c2.498','table:dbat2d2vzd7mdmqayghjgkpu player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(499,'56798888a7a833c2.499','table:jojgdj4yxb3qee62isd6t3st player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(500,'56798888a7a833c2.500','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(501,'56798888a7a833c2.501','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(502,'56798888a7a833c2.502','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(503,'56798888a7a833c2.503','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(504,'56798888a7a833c2.504','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(505,'56798888a7a833c2.505','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(506,'56798888a7a833c2.506','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(507,'56798888a7a833c2.507','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(508,'56798888a7a833c2.508','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(509,'56798888a7a833c2.509','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(510,'56798888a7a833c2.510','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(511,'56798888a7a833c2.511','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(512,'56798888a7a833c2.512','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(513,'56798888a7a833c2.513','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(514,'56798888a7a833c2.514','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(515,'56798888a7a833c2.515','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(516,'56798888a7a833c2.516','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(517,'56798888a7a833c2.517','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(518,'56798888a7a833c2.518','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(519,'56798888a7a833c2.519','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(520,'56798888a7a833c2.520','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(521,'56798888a7a833c2.521','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(522,'56798888a7a833c2.522','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(523,'56798888a7a833c2.523','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(524,'56798888a7a833c2.524','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(525,'56798888a7a833c2.525','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(526,'56798888a7a833c2.526','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(527,'56798888a7a833c2.527','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(528,'56798888a7a833c2.528','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(529,'56798888a7a833c2.529','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(530,'56798888a7a833c2.530','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(531,'56798888a7a833c2.531','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(532,'56798888a7a833c2.532','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(533,'56798888a7a833c2.533','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(534,'56798888a7a833c2.534','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(535,'56798888a7a833c2.535','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(536,'56798888a7a833c2.536','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(537,'56798888a7a833c2.537','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(538,'56798888a7a833c2.538','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(539,'56798888a7a833c2.539','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(540,'56798888a7a833c2.540','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(541,'56798888a7a833c2.541','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(542,'56798888a7a833c2.542','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(543,'56798888a7a833c2.543','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(544,'56798888a7a833c2.544','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(545,'56798888a7a833c2.545','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(546,'56798888a7a833c2.546','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(547,'56798888a7a833c2.547','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(548,'56798888a7a833c2.548','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(549,'56798888a7a833c2.549','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(550,'56798888a7a833c2.550','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(551,'56798888a7a833c2.551','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(552,'56798888a7a833c2.552','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(553,'56798888a7a833c2.553','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(554,'56798888a7a833c2.554','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(555,'56798888a7a833c2.555','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(556,'56798888a7a833c2.556','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(557,'56798888a7a833c2.557','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(558,'56798888a7a833c2.558','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(559,'56798888a7a833c2.559','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(560,'56798888a7a833c2.560','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(561,'56798888a7a833c2.561','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(562,'56798888a7a833c2.562','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(563,'56798888a7a833c2.563','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(564,'56798888a7a833c2.564','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(565,'56798888a7a833c2.565','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(566,'56798888a7a833c2.566','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(567,'56798888a7a833c2.567','table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(568,'56798888a7a833c2.568','due table:jojgdj4yxb3qee62isd6t3st player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(569,'56798888a7a833c2.569','table:5xd42yjompiruihq5ycorgte player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(570,'56798888a7a833c2.570','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(571,'56798888a7a833c2.571','table:5xd42yjompiruihq5ycorgte player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(572,'56798888a7a833c2.572','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(573,'56798888a7a833c2.573','table:5xd42yjompiruihq5ycorgte player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(574,'56798888a7a833c2.574','table:2ob35s7gpsyvociwbg7o4coy player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(575,'56798888a7a833c2.575','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(576,'56798888a7a833c2.576','table:2ob35s7gpsyvociwbg7o4coy player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(577,'56798888a7a833c2.577','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(578,'56798888a7a833c2.578','table:2ob35s7gpsyvociwbg7o4coy player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(579,'56798888a7a833c2.579','table:2ob35s7gpsyvociwbg7o4coy player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(580,'56798888a7a833c2.580','table:f7zwxyawup2zvlzk2gjgt2w5 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(581,'56798888a7a833c2.581','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(582,'56798888a7a833c2.582','table:f7zwxyawup2zvlzk2gjgt2w5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(583,'56798888a7a833c2.583','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(584,'56798888a7a833c2.584','table:f7zwxyawup2zvlzk2gjgt2w5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(585,'56798888a7a833c2.585','table:f7zwxyawup2zvlzk2gjgt2w5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(586,'56798888a7a833c2.586','table:f7zwxyawup2zvlzk2gjgt2w5 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(587,'56798888a7a833c2.587','table:sqwsfncvh2k3xryecdwy5hmj player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(588,'56798888a7a833c2.588','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(589,'56798888a7a833c2.589','table:sqwsfncvh2k3xryecdwy5hmj player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(590,'56798888a7a833c2.590','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(591,'56798888a7a833c2.591','table:sqwsfncvh2k3xryecdwy5hmj player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(592,'56798888a7a833c2.592','table:sqwsfncvh2k3xryecdwy5hmj player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(593,'56798888a7a833c2.593','table:sqwsfncvh2k3xryecdwy5hmj player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(594,'56798888a7a833c2.594','table:sqwsfncvh2k3xryecdwy5hmj player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(595,'56798888a7a833c2.595','table:k3p7myt6nto3mlh5xdbukr55 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(596,'56798888a7a833c2.596','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(597,'56798888a7a833c2.597','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(598,'56798888a7a833c2.598','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(599,'56798888a7a833c2.599','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(600,'56798888a7a833c2.600','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(601,'56798888a7a833c2.601','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(602,'56798888a7a833c2.602','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(603,'56798888a7a833c2.603','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(604,'56798888a7a833c2.604','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(605,'56798888a7a833c2.605','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(606,'56798888a7a833c2.606','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(607,'56798888a7a833c2.607','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(608,'56798888a7a833c2.608','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(609,'56798888a7a833c2.609','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(610,'56798888a7a833c2.610','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(611,'56798888a7a833c2.611','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(612,'56798888a7a833c2.612','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(613,'56798888a7a833c2.613','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(614,'56798888a7a833c2.614','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(615,'56798888a7a833c2.615','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(616,'56798888a7a833c2.616','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(617,'56798888a7a833c2.617','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(618,'56798888a7a833c2.618','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(619,'56798888a7a833c2.619','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(620,'56798888a7a833c2.620','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(621,'56798888a7a833c2.621','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(622,'56798888a7a833c2.622','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(623,'56798888a7a833c2.623','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(624,'56798888a7a833c2.624','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(625,'56798888a7a833c2.625','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(626,'56798888a7a833c2.626','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(627,'56798888a7a833c2.627','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(628,'56798888a7a833c2.628','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(629,'56798888a7a833c2.629','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(630,'56798888a7a833c2.630','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(631,'56798888a7a833c2.631','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(632,'56798888a7a833c2.632','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(633,'56798888a7a833c2.633','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(634,'56798888a7a833c2.634','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(635,'56798888a7a833c2.635','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(636,'56798888a7a833c2.636','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(637,'56798888a7a833c2.637','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(638,'56798888a7a833c2.638','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(639,'56798888a7a833c2.639','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(640,'56798888a7a833c2.640','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(641,'56798888a7a833c2.641','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(642,'56798888a7a833c2.642','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(643,'56798888a7a833c2.643','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(644,'56798888a7a833c2.644','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(645,'56798888a7a833c2.645','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(646,'56798888a7a833c2.646','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(647,'56798888a7a833c2.647','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(648,'56798888a7a833c2.648','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(649,'56798888a7a833c2.649','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(650,'56798888a7a833c2.650','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(651,'56798888a7a833c2.651','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(652,'56798888a7a833c2.652','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(653,'56798888a7a833c2.653','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(654,'56798888a7a833c2.654','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(655,'56798888a7a833c2.655','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(656,'56798888a7a833c2.656','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(657,'56798888a7a833c2.657','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(658,'56798888a7a833c2.658','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(659,'56798888a7a833c2.659','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(660,'56798888a7a833c2.660','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(661,'56798888a7a833c2.661','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(662,'56798888a7a833c2.662','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(663,'56798888a7a833c2.663','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(664,'56798888a7a833c2.664','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(665,'56798888a7a833c2.665','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(666,'56798888a7a833c2.666','table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(667,'56798888a7a833c2.667','due table:k3p7myt6nto3mlh5xdbukr55 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(668,'56798888a7a833c2.668','room:duncs5vvm5c6ptwftcktozia members:duncs5vvm5c6ptwftcktozia rooms:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(669,'56798888a7a833c2.669','account:42rwhoqggdgdlfhc2mns777u room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(670,'56798888a7a833c2.670','room:duncs5vvm5c6ptwftcktozia members:duncs5vvm5c6ptwftcktozia rooms:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(671,'56798888a7a833c2.671','room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(672,'56798888a7a833c2.672','table:kldinrdlkppmv6e5wlxi2ecs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5 room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(673,'56798888a7a833c2.673','table:kldinrdlkppmv6e5wlxi2ecs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5 due room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(674,'56798888a7a833c2.674','table:kldinrdlkppmv6e5wlxi2ecs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(675,'56798888a7a833c2.675','table:kldinrdlkppmv6e5wlxi2ecs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(676,'56798888a7a833c2.676','table:kldinrdlkppmv6e5wlxi2ecs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(677,'56798888a7a833c2.677','table:kldinrdlkppmv6e5wlxi2ecs player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5 due room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(678,'56798888a7a833c2.678','room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(679,'56798888a7a833c2.679','room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(680,'56798888a7a833c2.680','due');
INSERT INTO "wakeups" VALUES(681,'56798888a7a833c2.681','due room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(682,'56798888a7a833c2.682','table:llzohso74u3mejxdwmj5qul6 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5 room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(683,'56798888a7a833c2.683','due table:2ob35s7gpsyvociwbg7o4coy player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5 table:5xd42yjompiruihq5ycorgte table:f7zwxyawup2zvlzk2gjgt2w5 table:sqwsfncvh2k3xryecdwy5hmj account:42rwhoqggdgdlfhc2mns777u table:lsyeowlr4kki3ynvqringjvs table:djuvcytvpvz63jyyevg6frda table:hsusrbzbot6vzhfo7embslq5 table:dbat2d2vzd7mdmqayghjgkpu table:llzohso74u3mejxdwmj5qul6 table:k3p7myt6nto3mlh5xdbukr55 table:ywnajecnshb2yzfvdgwn6ops table:u5w2p7cj2ctom2xv6qydwmwx table:pucg6f6ihl5qwwn53azhu7nb table:jojgdj4yxb3qee62isd6t3st table:eilw7qfhfmmqjtozl3kq5dna table:bwywdbodgtblcnyx3fnma2lh table:557hw7ocb7tg3ffrtig3do5y table:2wzrk2ermu5c6aeelml2nzz5 table:dfzhfpkrbqooyh5ey6a3t2bn table:wtjiallvlniqyhjdkwxa6y2p table:5lkiro26vcd3hv6gizyv4nze table:kldinrdlkppmv6e5wlxi2ecs room:duncs5vvm5c6ptwftcktozia');
INSERT INTO "wakeups" VALUES(684,'56798888a7a833c2.684','table:3btsgo5ttwmuez4gkt6oosdd player:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(685,'56798888a7a833c2.685','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(686,'56798888a7a833c2.686','invited:3btsgo5ttwmuez4gkt6oosdd inbox:yje7gsct73mjpdcqaybohhv5 sent:42rwhoqggdgdlfhc2mns777u due');
INSERT INTO "wakeups" VALUES(687,'56798888a7a833c2.687','table:lnutd4fkkbz7ldtk24w6hq74 player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(688,'56798888a7a833c2.688','account:42rwhoqggdgdlfhc2mns777u');
INSERT INTO "wakeups" VALUES(689,'56798888a7a833c2.689','table:lnutd4fkkbz7ldtk24w6hq74 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(690,'56798888a7a833c2.690','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(691,'56798888a7a833c2.691','table:lnutd4fkkbz7ldtk24w6hq74 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5 due');
INSERT INTO "wakeups" VALUES(692,'56798888a7a833c2.692','table:lnutd4fkkbz7ldtk24w6hq74 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(693,'56798888a7a833c2.693','table:lnutd4fkkbz7ldtk24w6hq74 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(694,'56798888a7a833c2.694','table:lnutd4fkkbz7ldtk24w6hq74 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5 due');
INSERT INTO "wakeups" VALUES(695,'56798888a7a833c2.695','talk:lnutd4fkkbz7ldtk24w6hq74 inbox:yje7gsct73mjpdcqaybohhv5 player:yje7gsct73mjpdcqaybohhv5 due');
INSERT INTO "wakeups" VALUES(696,'56798888a7a833c2.696','table:lnutd4fkkbz7ldtk24w6hq74 player:42rwhoqggdgdlfhc2mns777u player:yje7gsct73mjpdcqaybohhv5 due');
INSERT INTO "wakeups" VALUES(697,'56798888a7a833c2.697','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(698,'56798888a7a833c2.698','account:yje7gsct73mjpdcqaybohhv5');
INSERT INTO "wakeups" VALUES(699,'56798888a7a833c2.699','inbox:yje7gsct73mjpdcqaybohhv5 player:yje7gsct73mjpdcqaybohhv5');
CREATE TABLE withheld (
	table_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (table_id, number, player_id)
);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_tickets_subject ON tickets (subject);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE UNIQUE INDEX ix_tables_open_code ON tables (open_code);
CREATE INDEX ix_members_table_id ON members (table_id);
CREATE INDEX ix_hints_due_at ON hints (due_at);
CREATE INDEX ix_endpoints_player_id ON endpoints (player_id);
CREATE INDEX ix_endpoints_device ON endpoints (device);
CREATE INDEX ix_deliveries_due_at ON deliveries (due_at);
CREATE INDEX ix_deliveries_endpoint_id ON deliveries (endpoint_id);
CREATE INDEX ix_players_owner_id ON players (owner_id);
CREATE INDEX ix_reviews_due_at ON reviews (due_at);
CREATE INDEX ix_players_listed ON players (listed);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_readers_table_id ON readers (table_id);
CREATE INDEX ix_invitations_table_id ON invitations (table_id);
CREATE INDEX ix_invitations_sender_id ON invitations (sender_id);
CREATE INDEX ix_invitations_player_id ON invitations (player_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_holidays_player_id ON holidays (player_id);
CREATE INDEX ix_queued_moves_player_id ON queued_moves (player_id);
CREATE INDEX ix_meetings_rival_id ON meetings (rival_id);
CREATE INDEX ix_meetings_latest ON meetings (player_id, rival_id, ended_at, table_id, outcome);
CREATE INDEX ix_meeting_totals_rival_id ON meeting_totals (rival_id);
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE UNIQUE INDEX ix_rooms_code ON rooms (code);
CREATE INDEX ix_room_members_id ON room_members (id);
CREATE UNIQUE INDEX ix_series_room_id ON series (room_id, number);
CREATE INDEX ix_room_tables_due_at ON room_tables (due_at);
CREATE INDEX ix_room_tables_series_id ON room_tables (series_id, round);
CREATE INDEX ix_room_tables_room_id ON room_tables (room_id, status);
CREATE INDEX ix_imports_player_id ON imports (player_id);
CREATE INDEX ix_imports_table_id ON imports (table_id);
CREATE INDEX ix_imports_due_at ON imports (due_at);
CREATE INDEX ix_barred_player_id ON barred (player_id);
CREATE INDEX ix_private_rematches_player_id ON private_rematches (player_id);
CREATE INDEX ix_withheld_player_id ON withheld (player_id);
CREATE INDEX ix_nudges_sender_id ON nudges (sender_id);
CREATE INDEX ix_nudges_player_id ON nudges (player_id);
CREATE INDEX ix_attendance_player_id ON attendance (player_id);
CREATE INDEX ix_calls_due_at ON calls (due_at);
CREATE INDEX ix_tables_owner_id ON tables (owner_id, open_code);
CREATE INDEX ix_rooms_owner_id ON rooms (owner_id);
CREATE INDEX ix_series_owner_id ON series (owner_id);
CREATE INDEX ix_discards_due_at ON discards (due_at);
CREATE INDEX ix_removals_table_id ON removals (table_id);
CREATE INDEX ix_rooms_watch_key_hash ON rooms (watch_key_hash);
CREATE INDEX ix_sign_in_requests_player_id ON sign_in_requests (player_id);
CREATE INDEX ix_parcels_player_id ON parcels (player_id);
CREATE INDEX ix_endpoints_group_id ON endpoints (group_id);
CREATE INDEX ix_room_members_spare_for ON room_members (spare_for);
CREATE UNIQUE INDEX ix_seasons_room_id ON seasons (room_id, number);
COMMIT;
