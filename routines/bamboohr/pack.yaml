# A starter. Its calls fit BambooHR's published description, but it has never met the live service.
format: 1
id: bamboohr
name: BambooHR time off
version: 0.1.0
connections: [bamboohr]
