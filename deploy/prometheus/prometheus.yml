# The Prometheus of compose.yaml. The alerts and the dashboard look for the job name "arbiter".
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: arbiter
    static_configs:
      - targets: ["arbiter:9464"]
