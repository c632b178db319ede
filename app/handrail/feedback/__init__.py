"""What a desk leaves in `reports_folder`: counts, and the reports that an employee chose to send."""
