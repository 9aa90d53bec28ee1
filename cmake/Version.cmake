set(hoophole_version 0.1.0)
