-- Rows that the release of format 3 wrote, for either database: Gus's room, whose finished tournament has his deck Fish.
INSERT INTO decks (id, guest_id, saved_at, outline, deck, revision) VALUES
  ('s254wjxwct5pzd5t433tjgjybe', 5710466717765660, 1798784065659, '{"name":"Fish","categories":[{"name":"Length","lowerWins":false}],"cardCount":2}', '{"name":"Fish","categories":[{"name":"Length","lowerWins":false}],"cards":[{"name":"Cod","values":[100],"text":"Gus caught one"},{"name":"Eel","values":[80]}]}', 1);
INSERT INTO entries (game_id, revision, at, action, seat, text, joiner, mark, sender_key) VALUES
  ('zcustbwk2cywzi4ysudwgruy2h', 1, 1798784065685, 'finish', 0, '', '', 3566245613646264915, ''),
  ('zcustbwk2cywzi4ysudwgruy2h', 2, 1798784065687, 'play-out', 0, 'Length', '', 494320355731090719, '');
INSERT INTO game_decks (hash, deck) VALUES
  ('d03fc705836ce6158f906c39562c44d902a23b77d23b0257de8b5f4902b3d0e9', '{"name":"Fish","categories":[{"name":"Length","lowerWins":false}],"cards":[{"name":"Cod","values":[100],"text":"Gus caught one"},{"name":"Eel","values":[80]}]}');
INSERT INTO games (id, created_at, listed, charter, host_id, origin, deck_hash, venue) VALUES
  ('zcustbwk2cywzi4ysudwgruy2h', 1798784065675, FALSE, '{"id":"zcustbwk2cywzi4ysudwgruy2h","kind":"top-trumps","setup":{"options":{"winnerChooses":false,"roundLimit":2000}},"seed":"368804aeb82eeceb970925e1e96e75ce4fdb0a708f84fb92a2478f0421703607","commitment":"d03a8efa7c4b8786784a4d02e9899a9b3ed51d0133caa99f3d5ff897a59f619a","seats":2,"turnSeconds":60,"botsPause":true,"createdAt":"2027-01-01T06:14:25.675Z","origin":"75e75ware4xjyq3lqeuv2lquhn","series":{"played":0,"people":[{"guest":5922918672918624,"name":"Hal"}],"bots":[{"name":"Bolt","level":"medium","wins":0}]},"venue":"75e75ware4xjyq3lqeuv2lquhn","reserved":true}', 0, '75e75ware4xjyq3lqeuv2lquhn', 'd03fc705836ce6158f906c39562c44d902a23b77d23b0257de8b5f4902b3d0e9', '75e75ware4xjyq3lqeuv2lquhn');
INSERT INTO guests (id, name, program) VALUES
  (5710466717765660, 'Gus', FALSE),
  (5922918672918624, 'Hal', FALSE);
INSERT INTO memberships (guest_id, room_id) VALUES
  (5710466717765660, '75e75ware4xjyq3lqeuv2lquhn'),
  (5922918672918624, '75e75ware4xjyq3lqeuv2lquhn');
INSERT INTO result_seats (game_id, seat, guest_id, kind, finished_at, name, bot, left_early, won, score, rounds_won, place) VALUES
  ('zcustbwk2cywzi4ysudwgruy2h', 0, 5922918672918624, 'top-trumps', 1798784065687, 'Hal', TRUE, TRUE, FALSE, 0, 0, 2),
  ('zcustbwk2cywzi4ysudwgruy2h', 1, NULL, 'top-trumps', 1798784065687, 'Bolt', TRUE, FALSE, TRUE, 1, 1, 1);
INSERT INTO results (game_id, kind, finished_at, rigged, rounds, draws, record, ending, deck_hash, deck_at) VALUES
  ('zcustbwk2cywzi4ysudwgruy2h', 'top-trumps', 1798784065687, FALSE, 1, 0, '{"format":1,"game":"top-trumps","players":["Hal","Bolt"],"options":{"winnerChooses":false,"roundLimit":2000},"deck":,"deals":[{"hands":[[1],[0]],"leader":1}],"moves":["Length"],"commitment":"d03a8efa7c4b8786784a4d02e9899a9b3ed51d0133caa99f3d5ff897a59f619a","seed":"368804aeb82eeceb970925e1e96e75ce4fdb0a708f84fb92a2478f0421703607","entropy":["",""]}', 0, 'd03fc705836ce6158f906c39562c44d902a23b77d23b0257de8b5f4902b3d0e9', 116);
INSERT INTO rooms (id, code, mark, owed_since, room) VALUES
  ('75e75ware4xjyq3lqeuv2lquhn', 'X52N9RR7QC', 1868380499990996986, NULL, '{"id":"75e75ware4xjyq3lqeuv2lquhn","name":"Anglers","code":"X52N9RR7QC","people":[{"id":"1","guest":5710466717765660,"name":"Gus","organiser":true},{"id":"2","guest":5922918672918624,"name":"Hal","plays":true}],"lastMember":2,"season":1,"seasonBegan":"2027-01-01T06:14:25.662722965Z","tournament":{"id":"4sglwv643v3pt7kv6atmksx32f","kind":"top-trumps","setup":{"options":{},"deck":{"name":"Fish","categories":[{"name":"Length","lowerWins":false}],"cards":[{"name":"Cod","values":[100],"text":"Gus caught one"},{"name":"Eel","values":[80]}]}},"seats":2,"turnSeconds":0,"rounds":1,"drawn":[{"tables":[{"id":"zcustbwk2cywzi4ysudwgruy2h","people":[{"ID":5922918672918624,"Name":"Hal","Program":false}]}]}],"called":true}}');
