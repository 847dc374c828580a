-- KEYS: the conversation, the list of all turns, and any other lists that the turn joins.
local hash, block, member, context, first, last = unpack(ARGV)
local taken = redis.call('ZCOUNT', KEYS[2], first, last)
local position = string.format('%.0f', first + taken)
redis.call('HSET', KEYS[1], hash, block, hash .. ':position', position)
if context ~= '' then
  redis.call('HSET', KEYS[1], 'context:' .. context, hash)
end
for i = 2, #KEYS do
  redis.call('ZADD', KEYS[i], position, member)
end
