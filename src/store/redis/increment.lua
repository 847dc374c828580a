-- ARGV has four values for each key: amount, limit, whether a counter at zero is spared, and
-- milliseconds to live. Returns whether all were made, then each counter's value beforehand.
local reply = { 1 }
for i, key in ipairs(KEYS) do
  local value = tonumber(redis.call('GET', key) or 0)
  local spared = ARGV[4 * i - 1] == '1' and value == 0
  if value + ARGV[4 * i - 3] > tonumber(ARGV[4 * i - 2]) and not spared then
    reply[1] = 0
  end
  reply[i + 1] = value
end
if reply[1] == 1 then
  for i, key in ipairs(KEYS) do
    if redis.call('INCRBY', key, ARGV[4 * i - 3]) < 0 then
      redis.call('SET', key, 0)
    end
    redis.call('PEXPIRE', key, ARGV[4 * i])
  end
end
return reply
