"""What the tests share: devices, servers and builders."""
