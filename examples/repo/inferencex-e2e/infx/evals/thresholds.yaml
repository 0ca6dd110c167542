{"default": {"gsm8k": 0.90}, "models": {"dsv4": {"gsm8k": 0.91}}}
