local hash = redis.call('HGET', KEYS[1], 'context:' .. ARGV[1])
return hash and redis.call('HGET', KEYS[1], hash)
