ALTER TABLE share_link ADD COLUMN audience VARCHAR(16) DEFAULT 'UNLISTED' NOT NULL;
ALTER TABLE share_link ADD COLUMN expires_at BIGINT;
ALTER TABLE share_link ADD COLUMN follows VARCHAR(255);
ALTER TABLE share_link ADD COLUMN remixable BOOLEAN DEFAULT FALSE NOT NULL;

-- The game's title when it was published, and the server's address as its author saw it.
ALTER TABLE share_link ADD COLUMN title VARCHAR(255) DEFAULT '' NOT NULL;
ALTER TABLE share_link ADD COLUMN origin VARCHAR(255) DEFAULT '' NOT NULL;
