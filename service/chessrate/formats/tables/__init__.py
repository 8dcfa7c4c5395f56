"""Tables, in two stages: a container gives sheets of text, and a layout makes an event of one."""
